/** The inputs for each kind of control. */

import { button, h, setText } from "../../ui/dom";
import { SliderInput } from "./slider";
import type { Control, Operation } from "./types";

/** What an input needs from the row that holds it. */
export interface Holder {
  /** The attributes that tie an input to its label, help and error. */
  named: Record<string, string>;
  /** Resolves to whether the engine accepted; the row shows a refusal. */
  send(operation: Operation, gesture?: string): Promise<boolean>;
  dismiss(): void;
  showEntry(entry: number): void;
}

export interface Widget {
  parts: HTMLElement[];
  show(control: Control): void;
}

type Maker = (control: Control, holder: Holder) => Widget;

/** A field that keeps what was typed until the engine accepts it, or Escape takes it back. */
function typed(
  input: HTMLInputElement | HTMLTextAreaElement,
  path: string,
  holder: Holder,
  held = (): boolean => false,
): Widget {
  let shown = "";
  let dirty = false;
  // Unless there is typing to take back, Ctrl+Z is the page's, which also takes back the change to the run.
  const typing = (on: boolean): boolean => input.toggleAttribute("data-applied", !on);
  typing(false);
  const commit = async (): Promise<void> => {
    if (!dirty) return;
    const text = input.value;
    typing(false);
    const accepted = await holder.send({ op: "enter", path, text });
    if (input.value !== text) return;
    dirty = !accepted;
    typing(dirty);
  };
  const pressed = (event: KeyboardEvent): void => {
    const hasRows = input.classList.contains("rows");
    if (event.key === "Escape") {
      [input.value, dirty] = [shown, false];
      typing(false);
      holder.dismiss();
    } else if (event.key === "Enter" && !event.isComposing && (!hasRows || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      void commit();
    }
  };
  input.addEventListener("input", () => {
    dirty = true;
    typing(true);
    holder.dismiss();
  });
  input.addEventListener("blur", () => input.ariaInvalid !== "true" && void commit());
  (input as HTMLElement).addEventListener("keydown", pressed);
  const show = ({ text }: Control): void => {
    // A value changed from elsewhere, by undo for one, overrules a refused entry.
    if (text !== shown && document.activeElement !== input) {
      dirty = false;
      holder.dismiss();
    }
    shown = text;
    if (!dirty && !held() && input.value !== text) input.value = text;
  };
  return { parts: [input], show };
}

const exact = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };

const number: Maker = ({ path, title, slider }, holder) => {
  const input = h("input", { type: "text", placeholder: "auto", class: "exact", ...exact, ...holder.named });
  if (!slider) return typed(input, path, holder);
  const range = new SliderInput(title, (value, gesture) => {
    input.value = String(value);
    return holder.send({ op: "enter", path, text: input.value }, gesture);
  });
  const field = typed(input, path, holder, () => range.busy);
  const show = (control: Control): void => {
    field.show(control);
    if (control.slider) range.show(control.slider, Number.parseFloat(control.text));
  };
  return { parts: [range.element, input], show };
};

const lines: Maker = ({ path, kind }, holder) => {
  const attributes = kind === "text" ? {} : { class: kind, ...exact };
  return typed(h("textarea", { rows: 1, ...attributes, ...holder.named }), path, holder);
};

const toggle: Maker = ({ path }, holder) => {
  const onchange = async (): Promise<void> => {
    if (!(await holder.send({ op: "enter", path, text: String(input.checked) })))
      input.checked = !input.checked;
  };
  const input = h("input", { type: "checkbox", onchange, ...holder.named });
  const show = ({ text }: Control): void => {
    input.checked = text === "true";
  };
  return { parts: [input], show };
};

const choice: Maker = ({ path }, holder) => {
  let shown = "";
  const onchange = async (): Promise<void> => {
    if (!(await holder.send({ op: "choose", path, option: select.value }))) select.value = shown;
  };
  const select = h("select", { onchange, ...holder.named });
  const show = ({ options = [], text }: Control): void => {
    setOptions(select, options, options);
    select.value = shown = text;
    holder.dismiss(); // the refusal was of a choice in the scenario as it was
  };
  return { parts: [select], show };
};

const list: Maker = ({ path }, holder) => {
  const select = h("select", { onchange: () => holder.showEntry(select.selectedIndex), ...holder.named });
  const append = async (): Promise<void> => {
    const next = select.length;
    if (await holder.send({ op: "append", path })) holder.showEntry(next);
  };
  const remove = (): unknown => holder.send({ op: "remove", path: `${path}.${select.selectedIndex}` });
  const more = button("Add", append, { class: "small" });
  const fewer = button("Remove", remove, { class: "small" });
  const show = ({ options = [], entry = 0, grows }: Control): void => {
    setOptions(select, options);
    select.selectedIndex = entry;
    select.hidden = options.length === 0;
    more.hidden = !grows;
    fewer.hidden = !grows || options.length === 0;
  };
  return { parts: [h("div", { class: "entries" }, select, fewer, more)], show };
};

const summary: Maker = () => {
  const line = h("p", { class: "summary" });
  return { parts: [line], show: ({ text }) => setText(line, text) };
};

const group: Maker = () => ({ parts: [], show: () => {} });

export const widgets: Record<Control["kind"], Maker> = {
  group,
  choice,
  list,
  number,
  toggle,
  summary,
  text: lines,
  formula: lines,
  numbers: lines,
  rows: lines,
};

/** Fills a drop-down list unless it has these options already, since it may be open. Values default to positions. */
export function setOptions(select: HTMLSelectElement, labels: string[], values?: string[]): void {
  if (select.length === labels.length && labels.every((label, i) => select.options[i]?.textContent === label))
    return;
  select.replaceChildren(...labels.map((label, i) => h("option", { value: values?.[i] ?? i }, label)));
}
