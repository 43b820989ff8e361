import "../ui/theme.css";
import "./shell.css";
import { showLoading } from "../delivery/loading";
import { closeStaleDialogs } from "../ui/dialog";
import { showMessages } from "../ui/report";
import { App } from "./app";
import { features } from "./features";
import { openers } from "./scenarios";

const app = new App();
const { player } = app;
Object.assign(window, { hearsay: player.api });

player.on("scenario", closeStaleDialogs);
showMessages(player, app.messages);
showLoading(player);
for (const mount of features) {
  try {
    mount(app);
  } catch (problem) {
    reportError(problem); // one broken feature leaves the others working
  }
}
void player.open(...openers(app));
