import { Refusal } from "../../player/engine";
import type { App } from "../app";
import type { Editor } from "./editor";

/** Puts a dropped graph in place of the network. */
export function takeGraphs(app: App, editor: Editor): void {
  /** The last graph dropped since a scenario was loaded. */
  let dropped: Uint8Array | undefined;
  const replace = (graph: Uint8Array, option = ""): Promise<void> =>
    editor.apply({ op: "graph", option }, undefined, graph);

  app.files.add(async ({ name, bytes, graphNotes, superseded }) => {
    if (!(await app.player.call("isGraph", {}, bytes))) return false;
    if (superseded()) return true;
    try {
      await replace(bytes);
      app.messages.clearAlert();
      if (graphNotes?.length) app.notice(`The network is now that of the file. ${graphNotes.join(" ")}`);
    } catch (problem) {
      if (!(problem instanceof Refusal && problem.unmatched)) throw problem;
      const run = (): void => app.attempt(replace(bytes, "order"));
      const label = "Match the rest in order";
      app.alert(`${name || "The pasted graph"} was not applied: ${problem.message}.`, { label, run });
    }
    dropped = bytes;
    return true;
  });

  // A table dropped after the graph of its sites runs on that graph, as it would in the other order.
  app.player.on("scenario", ({ cause, source }) => {
    if (cause !== "load") return;
    if (dropped && source === "import") replace(dropped, "names").catch(() => {});
    dropped = undefined;
  });
}
