/** Links to a run, and getting the run back from a link or after a reload. */
import "./share.css";
import { button } from "../../ui/dom";
import { returned } from "../../ui/storage";
import type { App } from "../app";
import { openShare } from "./dialog";
import { offerEarlierWork } from "./earlier";
import { Keeper, workOfEntry, workOfTab } from "./keep";
import { openLink } from "./link";

export function mount(app: App): void {
  const keeper = new Keeper(app);
  const fromAddress = async () => workOfEntry() ?? (await openLink(location.hash));
  app.openers.link.push(fromAddress);
  app.openers.saved.push(workOfTab);
  const offer = (): Promise<void> => offerEarlierWork(app);
  if (!returned()) app.attempt(app.player.ready.then(offer, () => {}));

  // A link pasted into this tab, and Back from it, change only the history entry.
  addEventListener("popstate", () => void keeper.enter(fromAddress));
  app.header(
    "share",
    button("Share", () => app.attempt(openShare(app)), { class: "quiet" }),
  );
}
