import { Refusal } from "../../player/engine";
import { h, setText } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import { messageOf } from "../../ui/messages";
import type { Editor } from "./editor";
import type { Control, Operation } from "./types";
import { type Holder, type Widget, widgets } from "./widgets";

/** What rows need from the panel. */
export interface Context {
  editor: Editor;
  showEntry?(path: string, entry: number): void;
  /** Something to stand under the title of the group at this path. */
  figure?(path: string): HTMLElement | undefined;
}

export interface Part<Model> {
  element: HTMLElement;
  show(model: Model): void;
}

/** Keeps an element's children in step with a list. Those that stay are not moved, so they keep the focus. */
export class Parts<Model> {
  readonly element: HTMLElement;
  readonly #key: (model: Model) => unknown;
  readonly #make: (model: Model) => Part<Model>;
  #parts = new Map<unknown, Part<Model>>();

  constructor(element: HTMLElement, key: (model: Model) => unknown, make: (model: Model) => Part<Model>) {
    this.element = element;
    this.#key = key;
    this.#make = make;
  }

  show(models: Model[]): void {
    const parts = new Map<unknown, Part<Model>>();
    for (const model of models) {
      const key = this.#key(model);
      const part = this.#parts.get(key) ?? this.#make(model);
      part.show(model);
      parts.set(key, part);
    }
    for (const [key, { element }] of this.#parts) if (!parts.has(key)) element.remove();
    [...parts.values()].forEach(({ element }, i) => {
      const there = this.element.children[i] ?? null;
      if (there !== element) this.element.insertBefore(element, there);
    });
    this.#parts = parts;
  }
}

/** Controls with the same key can be shown by the same row. */
export function rowKey({ kind, path, title, slider }: Control): string {
  return [kind, path, title, !slider].join();
}

/** The rows of a list of controls. */
export function rows(context: Context): Parts<Control> {
  return new Parts(h("div", { class: "controls" }), rowKey, (control) => {
    const row = new Row(control, context);
    row.element.dataset.path = control.path;
    return row;
  });
}

/** The reason for a refusal. The place is left out if it is the control that shows it. */
export function reasonOf(problem: unknown, path = ""): string {
  if (!(problem instanceof Refusal && problem.place)) return messageOf(problem);
  const { path: place, message } = problem.place;
  const key = path.split(".").at(-1) ?? "";
  const here =
    place === "" ||
    place
      .replace(/\[(\d+)\]/g, ".$1")
      .split(".")
      .includes(key);
  return here ? message.charAt(0).toUpperCase() + message.slice(1) : `${place}: ${message}`;
}

let rowCount = 0;

/** One control with its label, help and error, and the controls that depend on it. */
export class Row implements Part<Control>, Holder {
  readonly element: HTMLElement;
  readonly named: Record<string, string>;
  readonly #path: string;
  readonly #context: Context;
  readonly #widget: Widget;
  readonly #children: Parts<Control>;
  readonly #line: HTMLElement;
  readonly #help: HTMLElement;
  readonly #error: HTMLElement;
  readonly #reset: HTMLElement;

  constructor(control: Control, context: Context, symbol?: string) {
    const { kind, path, title } = control;
    const id = `setting-${++rowCount}`;
    this.#path = path;
    this.#context = context;
    this.named = { id, "aria-describedby": `${id}-error ${id}-help` };
    this.#widget = widgets[kind](control, this);
    this.#children = rows(context);
    this.#help = h("p", { id: `${id}-help`, class: "hint help" });
    this.#error = h("p", { id: `${id}-error`, class: "refusal", "aria-live": "polite" });
    const reset = async (): Promise<void> => {
      if (await this.send({ op: "remove", path }))
        this.element.querySelector<HTMLElement>("input, textarea")?.focus();
    };
    this.#reset = iconButton("undo", `Default for ${title}`, reset, { class: "quiet reset" });
    const labelled = kind !== "group" && kind !== "summary";
    const sign = symbol ? [" ", h("var", {}, symbol)] : [];
    const label = labelled ? h("label", { for: id }, title, ...sign) : h("span", { class: "label" }, title);
    this.#line = h(
      "div",
      { class: "line" },
      h("div", { class: "name" }, label, this.#reset),
      ...this.#widget.parts,
    );
    const grouping = kind === "group" ? { role: "group", "aria-label": title } : {};
    const content = [this.#line, this.#error, this.#help, context.figure?.(path), this.#children.element];
    this.element = h("div", { class: `control ${kind}-control`, ...grouping }, ...content);
  }

  show(control: Control): void {
    this.#widget.show(control);
    this.#children.show(control.children ?? []);
    this.#reset.hidden = !control.removable;
    this.#line.title = control.help ?? "";
    setText(this.#help, control.help ?? "");
  }

  async send(operation: Operation, gesture?: string): Promise<boolean> {
    const { editor } = this.#context;
    try {
      await (gesture ? editor.follow(operation, gesture) : editor.apply(operation));
      this.dismiss();
      return true;
    } catch (problem) {
      this.#refuse(reasonOf(problem, this.#path));
      return false;
    }
  }

  dismiss(): void {
    this.#refuse("");
  }

  showEntry(entry: number): void {
    this.#context.showEntry?.(this.#path, entry);
  }

  #refuse(reason: string): void {
    setText(this.#error, reason);
    const input = this.#line.querySelector("[id]");
    if (input) input.ariaInvalid = reason ? "true" : null;
  }
}
