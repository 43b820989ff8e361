/** The dialog that shows a table, asks how to read it, and runs it. */
import type { TablePreview as Preview } from "../../generated/engine";
import type { Choice, Doubt } from "../../generated/table";
import type { Engine } from "../../player";
import { openDialog } from "../../ui/dialog";
import { button, checkbox, h } from "../../ui/dom";
import { messageOf } from "../../ui/messages";
import type { App } from "../app";
import type { Incoming } from "../files";
import { autoplays } from "../scenarios";
import { type ChoiceForm, choiceForm, type Source } from "./form";
import { previewTable, remarks } from "./preview";

/** As UTF-8. Without a name, the bytes go to the engine as they are. */
function decoded(bytes: Uint8Array, encoding: string): Uint8Array {
  return encoding ? new TextEncoder().encode(new TextDecoder(encoding).decode(bytes)) : bytes;
}

export function openImport(app: App, engine: Engine, file: Incoming, first: Preview): HTMLDialogElement {
  let bytes = file.bytes;
  let stations = "";
  let form: ChoiceForm;
  let running = false;
  const skip: Choice["skip"] = {};
  const choice = (): Choice => ({ ...form.choice(), skip: { ...skip } });

  const rows = h("div", {
    class: "scroll import-rows",
    role: "group",
    "aria-label": "First rows",
    tabindex: 0,
  });
  const questions = h("div", { class: "stack" });
  const doubts = h("div", { class: "stack import-doubts unless-empty" });
  const outcome = h("p", { class: "import-outcome", role: "status" });
  const problem = h("p", { class: "import-problem bad", role: "alert" });
  const run = button("Run", () => attempt(start()), { class: "primary" });
  const dialog = openDialog({
    title: `Learn from ${file.name || "the pasted table"}`,
    wide: true,
    lasting: true,
    body: [rows, questions, h("div", { class: "stack import-verdict" }, doubts, outcome, problem)],
    actions: [button("Cancel", () => dialog.close()), run],
    onClose: () => engine.dispose(),
  });
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    attempt(start());
  });

  function ask(preview: Preview, source: Source): void {
    form = choiceForm(
      preview,
      source,
      () => attempt(refresh()),
      (next) => attempt(readAgain(next)),
    );
    questions.replaceChildren(...remarks(preview), form.element);
    show(preview);
  }

  function show(preview: Preview): void {
    rows.replaceChildren(previewTable(preview));
    showDoubts(preview.doubts);
    report(preview.outcome.join(" "), preview.problem);
  }

  function showDoubts(list: Doubt[]): void {
    const focused = doubts.querySelector(":focus")?.getAttribute("name");
    doubts.replaceChildren();
    for (const { kind, rows, skipped } of list) {
      const { element, input } = checkbox(`Skip ${rows}`, (checked) => {
        skip[kind] = checked;
        attempt(refresh());
      });
      Object.assign(input, { name: kind, checked: skipped });
      doubts.append(element);
      if (kind === focused) input.focus();
    }
  }

  function report(status: string, refusal: string): void {
    outcome.textContent = running ? "Choosing a kernel width and gains for these rows…" : status;
    problem.textContent = refusal.replace(/^./, (letter) => letter.toUpperCase());
    run.disabled = running || refusal !== "";
  }

  async function refresh(): Promise<void> {
    show(await engine.call("table.preview", { choice: choice(), stations }, bytes));
  }

  async function readAgain(source: Source): Promise<void> {
    const table = decoded(file.bytes, source.encoding);
    const places = new TextDecoder(source.encoding || "utf-8").decode(await source.stations?.arrayBuffer());
    const preview = await engine.call("table.preview", { stations: places }, table);
    [bytes, stations] = [table, places];
    ask(preview, source);
    questions.querySelector("select")?.focus();
  }

  /** Starts again if the form changes meanwhile, so that what runs is what the form shows. */
  async function start(): Promise<void> {
    if (running) return;
    running = true;
    report("", "");
    try {
      while (dialog.open) {
        const [asked, table] = [choice(), bytes];
        const stands = (): boolean => table === bytes && JSON.stringify(asked) === JSON.stringify(choice());
        const made = await engine.request(
          "table.import",
          { choice: asked, name: file.name, stations },
          table,
        );
        if (stands() && made.bytes)
          await app.player.load(made.bytes, { play: autoplays(), source: "import" });
        if (!stands()) continue;
        dialog.close();
        if (made.value.warning) app.messages.notice(made.value.warning);
      }
    } finally {
      running = false;
    }
  }

  function attempt(work: Promise<void>): void {
    work.catch((cause: unknown) => report("", messageOf(cause)));
  }

  app.messages.clearAlert();
  ask(first, { encoding: "", stations: undefined });
  return dialog;
}
