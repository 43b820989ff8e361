import { Refusal } from "../player";
import { h } from "../ui/dom";
import { isEditable } from "./keys";

/** A file that was dropped, picked or pasted. */
export interface Incoming {
  /** "" for pasted text. */
  name: string;
  bytes: Uint8Array;
  /** Set once `bytes` are those of a node-link graph: what to say of how its file was understood. */
  graphNotes?: string[];
  /** True once a later file has arrived; check it after a slow step. */
  superseded(): boolean;
}

/** Opens the file and answers true, or answers false to leave it to the next handler. A Refusal is shown. */
export type FileHandler = (file: Incoming) => Promise<boolean>;

/** The engine's limit, repeated here so that a larger file is never read. */
const maxMegabytes = 32;

/** Takes files from a drop anywhere, a paste or the file picker. */
export class Files {
  readonly #handlers: FileHandler[] = [];
  readonly #report: (problem: unknown) => void;
  readonly #picker = h("input", { type: "file", hidden: true, onchange: () => this.#picked() });
  #arrivals = 0;

  constructor(report: (problem: unknown) => void) {
    this.#report = report;
    document.body.append(this.#picker);
    const hover = (on: boolean): boolean => document.body.classList.toggle("dropping", on);
    document.addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      hover(true);
    });
    document.addEventListener("dragleave", (event) => event.relatedTarget || hover(false));
    document.addEventListener("drop", (event) => {
      hover(false);
      this.#dropped(event);
    });
    document.addEventListener("paste", (event) => this.#pasted(event));
  }

  /** Handlers are asked from the last added to the first, which loads the file as a scenario. */
  add(handler: FileHandler): void {
    this.#handlers.unshift(handler);
  }

  pick(): void {
    this.#picker.click();
  }

  #picked(): void {
    const file = this.#picker.files?.[0];
    if (file) this.#open(file).catch(this.#report);
    this.#picker.value = "";
  }

  #dropped(event: DragEvent): void {
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    const file = items[0]?.getAsFile();
    if (!file) return;
    event.preventDefault();
    if (items.length > 1) this.#report(`${items.length} files were dropped; drop one at a time.`);
    else if (items[0]?.webkitGetAsEntry()?.isDirectory) {
      this.#report(`${file.name} is a folder; drop one of the files in it.`);
    } else this.#open(file).catch(this.#report);
  }

  #pasted(event: ClipboardEvent): void {
    if (isEditable(event.target) || document.querySelector("dialog[open]")) return;
    // A spreadsheet copies cells both as text and as a picture.
    const text = event.clipboardData?.getData("text/plain");
    const file = text ? new File([text], "") : event.clipboardData?.files[0];
    if (!file) return;
    event.preventDefault();
    this.#open(file).catch(this.#report);
  }

  async #open(file: File): Promise<void> {
    const name = file.name || "The pasted text";
    if (file.size > maxMegabytes * 2 ** 20) {
      throw new Error(`${name} is larger than the limit of ${maxMegabytes} MB.`);
    }
    if (file.type.startsWith("image/")) {
      throw new Error(`${name} is a picture; Hearsay opens JSON, graph files, and tables as CSV or TSV.`);
    }
    if (file.size === 0) throw new Error(`${name} is empty.`);
    const arrival = ++this.#arrivals;
    const superseded = (): boolean => arrival !== this.#arrivals;
    const buffer = await file.arrayBuffer().catch(() => {
      throw new Error(`${name} could not be read: it may be a folder, or may have been moved.`);
    });
    const incoming = { name: file.name, bytes: new Uint8Array(buffer), superseded };
    try {
      for (const handler of this.#handlers) {
        if (superseded() || (await handler(incoming))) return;
      }
    } catch (cause) {
      throw cause instanceof Refusal ? new Error(`${name} was not opened: ${cause.message}`) : cause;
    }
  }
}
