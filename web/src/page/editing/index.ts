/** Changing the scenario: the Settings panel, tools on the picture, a dropped graph, and undo. */

import type { App } from "../app";
import { Editor } from "./editor";
import { takeGraphs } from "./graphs";
import { History } from "./history";
import { Panel } from "./panel";
import { Toolbar } from "./toolbar";
import "./editing.css";

export function mount(app: App): void {
  const editor = new Editor(app.player, (notice) => app.notice(notice));
  new Panel(app, editor);
  new Toolbar(app, editor);
  new History(app);
  takeGraphs(app, editor);
}
