import { button, h, hint, setText } from "../../ui/dom";
import { count } from "../../ui/format";
import { iconButton } from "../../ui/icons";
import type { App } from "../app";
import type { Editor } from "./editor";
import { fold } from "./fold";
import type { Part } from "./rows";
import type { Form } from "./types";

/** The list of events: each can be visited or removed. */
export function eventList(app: App, editor: Editor): Part<Form> {
  const list = h("ul", { class: "events bare-list" });
  const empty = "Cut links, silenced sensors and changes made “from this step on” are listed here.";
  const note = hint();
  const { element, gist } = fold("events", "Events", list, note);

  const remove = async (path: string): Promise<void> => {
    element.querySelector("summary")?.focus();
    await editor.apply({ op: "remove", path });
  };
  const item = ({ path, step, label }: Form["events"][number]): HTMLElement =>
    h(
      "li",
      {},
      button(`k = ${count(step)}`, () => app.attempt(app.player.seek(step)), { class: "small" }),
      h("span", {}, label),
      iconButton("close", `Remove the event at step ${step}`, () => app.attempt(remove(path))),
    );

  let shown = "";
  const show = ({ events, eventCount }: Form): void => {
    setText(gist, eventCount === 0 ? "none" : count(eventCount));
    const cut = eventCount > events.length ? `The ${events.length} nearest this step are shown.` : "";
    setText(note, eventCount === 0 ? empty : cut);
    if (shown === JSON.stringify(events)) return;
    shown = JSON.stringify(events);
    list.replaceChildren(...events.map(item));
  };
  return { element, show };
}
