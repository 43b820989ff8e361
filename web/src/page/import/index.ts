/** A dropped or pasted table of measurements, made into a scenario. */
import "./import.css";
import { Engine } from "../../player";
import type { App } from "../app";
import type { Incoming } from "../files";
import { openImport } from "./dialog";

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
  if (/\.jsonc?$/i.test(name)) return false;
  return /\.(csv|tsv)$/i.test(name) || app.player.call("table.resembles", {}, bytes);
}
