/** Turns a dropped graph file into node-link JSON, for the handlers that come after. */
import { openDialog } from "../../ui/dialog";
import { button, h } from "../../ui/dom";
import type { App } from "../app";
import type { Incoming } from "../files";

type Reading = "graph" | "table";

export function mount(app: App): void {
  let question: HTMLDialogElement | undefined;

  /** Resolves to nothing if the dialog is dismissed. */
  const ask = ({ name }: Incoming): Promise<Reading | undefined> =>
    new Promise((resolve) => {
      const answer = (label: string, reading: Reading): HTMLElement =>
        button(label, () => {
          resolve(reading);
          question?.close();
        });
      const doubt = `Each row of ${name || "the pasted text"} could be a link between two nodes, or a measurement to learn from.`;
      question = openDialog({
        title: "A network or a table?",
        lasting: true,
        body: [h("p", {}, doubt)],
        actions: [answer("Measurements", "table"), answer("Links of a network", "graph")],
        onClose: () => resolve(undefined),
      });
    });

  app.files.add(async (file) => {
    question?.close();
    const { name, bytes } = file;
    const kind = await app.player.call("graph.recognise", { name }, bytes);
    if (kind === "other" || file.superseded()) return false;
    const reading = kind === "graph" ? kind : await ask(file);
    if (reading !== "graph") return reading === undefined;
    const { nodeLink, notes } = await app.player.call("graph.convert", { name }, bytes);
    file.bytes = new TextEncoder().encode(nodeLink);
    file.graphNotes = notes;
    return false;
  });
}
