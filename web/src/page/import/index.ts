/** A dropped or pasted table of measurements, made into a scenario. */
import "./import.css";
import type { TablePreview as Preview } from "../../generated/engine";
import { Engine } from "../../player";
import { openDialog } from "../../ui/dialog";
import { button, h } from "../../ui/dom";
import { messageOf } from "../../ui/messages";
import type { App } from "../app";
import type { Incoming } from "../files";
import { autoplays } from "../scenarios";
import { choiceForm } from "./form";
import { previewTable } from "./preview";

export function mount(app: App): void {
  let dialog: HTMLDialogElement | undefined;
  app.files.add(async (file) => {
    dialog?.close();
    if (file.graphNotes || !(await isTable(app, file))) return false;
    // An engine of its own leaves the run alone, and takes a large table's memory with it.
    const engine = new Engine();
    try {
      const preview = await engine.call("table.preview", {}, file.bytes);
      if (file.superseded()) engine.dispose();
      else dialog = openImport(app, engine, file, preview);
    } catch (cause) {
      engine.dispose();
      throw cause;
    }
    return true;
  });
}

async function isTable(app: App, { name, bytes }: Incoming): Promise<boolean> {
  if (/\.(xlsx?|ods|numbers)$/i.test(name)) {
    throw new Error(`${name} is a spreadsheet; save it as CSV, or copy its cells and paste them here.`);
  }
  if (/\.jsonc?$/i.test(name)) return false;
  return /\.(csv|tsv)$/i.test(name) || app.player.call("table.resembles", {}, bytes);
}

function openImport(app: App, engine: Engine, file: Incoming, first: Preview): HTMLDialogElement {
  const rows = h("div", {
    class: "scroll import-rows",
    role: "group",
    "aria-label": "First rows",
    tabindex: 0,
  });
  const outcome = h("p", { class: "import-outcome", role: "status" });
  const problem = h("p", { class: "import-problem", role: "alert" });
  const form = choiceForm(first, () => attempt(refresh()));
  const run = button("Run", () => attempt(start()), { class: "primary" });
  const dialog = openDialog({
    title: `Learn from ${file.name || "the pasted table"}`,
    wide: true,
    lasting: true,
    body: [
      rows,
      ...first.notes.map((note) => h("p", { class: "import-note" }, note)),
      form.element,
      outcome,
      problem,
    ],
    actions: [button("Cancel", () => dialog.close()), run],
    onClose: () => engine.dispose(),
  });

  function show(preview: Preview): void {
    rows.replaceChildren(previewTable(preview));
    outcome.textContent = preview.outcome.join(" ");
    problem.textContent = preview.problem.replace(/^./, (letter) => letter.toUpperCase());
    run.disabled = preview.problem !== "";
  }

  async function refresh(): Promise<void> {
    show(await engine.call("table.preview", { choice: form.choice() }, file.bytes));
  }

  async function start(): Promise<void> {
    run.disabled = true;
    outcome.textContent = "Choosing a kernel width and gains for these rows…";
    const args = { choice: form.choice(), name: file.name };
    const text = await engine.call("table.import", args, file.bytes);
    await app.player.load(text, { play: autoplays(), source: "import" });
    dialog.close();
  }

  function attempt(work: Promise<void>): void {
    work.catch((cause: unknown) =>
      show({ ...first, choice: form.choice(), outcome: [], problem: messageOf(cause) }),
    );
  }

  app.messages.clearAlert();
  show(first);
  return dialog;
}
