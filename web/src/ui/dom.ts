/** A small DOM builder. Strings always become text, never markup. */
import "./aria";

export type Child = Node | string | number | false | null | undefined;

type Listeners = {
  [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => void;
};

/** Attributes as HTML writes them (`class`, `aria-label`), and listeners (`onclick`). */
export type Attributes = Listeners & { [name: string]: unknown };

/** Sets attributes and appends children. `true` sets a bare attribute, and `false` none. */
export function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  for (const child of children) {
    if (child !== false && child != null) element.append(child instanceof Node ? child : `${child}`);
  }
  return element;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function mathML(tag: string, attributes: Attributes = {}, ...children: Child[]): Element {
  return fill(document.createElementNS("http://www.w3.org/1998/Math/MathML", tag), attributes, children);
}

/** An SVG document that the engine has painted, as an element of this page. */
export function parseSvg(text: string): HTMLElement {
  return document.adoptNode(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
}

export function button(
  label: Child,
  onclick: (event: MouseEvent) => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/** A paragraph of small print. */
export const hint = (...children: Child[]): HTMLElement => h("p", { class: "hint" }, ...children);

/** Controls under a heading. */
export function group(title: string, ...controls: Child[]): HTMLElement {
  return h("fieldset", { class: "stack" }, h("legend", {}, title), ...controls);
}

/** A labelled control, laid out as one row of a form. */
export function field(label: Child, control: HTMLElement, hint?: Child): HTMLLabelElement {
  const note = hint !== undefined && h("small", { class: "hint" }, hint);
  return h("label", { class: "field" }, h("span", {}, label), control, note);
}

export function checkbox(
  label: Child,
  onchange: (checked: boolean) => void,
): { element: HTMLLabelElement; input: HTMLInputElement } {
  const input = h("input", { type: "checkbox", onchange: () => onchange(input.checked) });
  return { element: h("label", { class: "check" }, input, h("span", {}, label)), input };
}

/** A drop-down list of `[value, label]` pairs. */
export function select(
  options: readonly (readonly [value: string, label: string])[],
  onchange: (value: string) => void,
  attributes: Attributes = {},
): HTMLSelectElement {
  const element = h("select", { onchange: () => onchange(element.value), ...attributes });
  for (const [value, label] of options) element.append(h("option", { value }, label));
  return element;
}

/** A table whose first row and first column are headings. */
export function table(head: Child[], rows: Child[][]): HTMLTableElement {
  const row = ([name, ...cells]: Child[]): HTMLElement =>
    h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell)));
  const body = h("tbody");
  for (const cells of rows) body.append(row(cells));
  const headings = head.map((name) => h("th", { scope: "col" }, name));
  return h("table", {}, h("thead", {}, h("tr", {}, ...headings)), body);
}

/** Where an event or a finger is, in CSS pixels from the top left corner of an element. */
export function positionIn(element: Element, at: { clientX: number; clientY: number }): [number, number] {
  const { left, top } = element.getBoundingClientRect();
  return [at.clientX - left, at.clientY - top];
}

/** Writes text only if it differs, which spares layout and screen readers during playback. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The element that the page's markup promises. */
export function required(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}
