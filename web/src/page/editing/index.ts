/** Changing the scenario: the Settings panel, tools on the picture, a dropped graph, and undo. */

import type { App } from "../app";
import { Editor } from "./editor";
import { History } from "./history";
import { Panel } from "./panel";
import { Toolbar } from "./toolbar";
import "./editing.css";

export function mount(app: App): void {
  const editor = new Editor(app);
  new Panel(app, editor);
  new Toolbar(app, editor);
  new History(app);
  app.files.add(async ({ bytes, superseded }) => {
    if (!(await app.player.call("isGraph", {}, bytes))) return false;
    if (superseded()) return true;
    await editor.apply({ op: "graph" }, undefined, bytes);
    app.messages.clearAlert();
    return true;
  });
}
