import type { Player } from "../../player";
import { button, h, setText } from "../../ui/dom";
import type { App } from "../app";
import type { Editor } from "./editor";
import { fold } from "./fold";
import { type Part, reasonOf } from "./rows";
import { SliderInput } from "./slider";
import type { Form, Link, Operation } from "./types";
import { setOptions } from "./widgets";

/** Everything that the tools do to nodes and links on the picture, for the keyboard. */
export class Members implements Part<Form> {
  readonly element: HTMLDetailsElement;
  readonly #player: Player;
  readonly #editor: Editor;
  readonly #gist: HTMLElement;
  readonly #node: HTMLSelectElement;
  readonly #other = h("select", { id: "other-node", onchange: () => this.#showLink() });
  readonly #place = [this.#slider("Across", 0), this.#slider("Up", 1)];
  readonly #error = h("p", { class: "refusal", "aria-live": "polite" });
  readonly #sensor = this.#button("", ({ index }) => ({ op: "toggleSensor", node: index }));
  readonly #link = this.#button("", () => ({ op: "toggleLink", link: this.#pair }));
  readonly #unlink = this.#button("Remove link", () => ({ op: "unlink", link: this.#pair }));
  readonly #linkRows: HTMLElement;
  #shown: Form["node"] = { index: -1, at: [0, 0], silent: false, links: [] };

  constructor(app: App, editor: Editor) {
    this.#player = app.player;
    this.#editor = editor;
    const choose = (): void => app.player.setView({ chosen: this.#node.selectedIndex });
    this.#node = h("select", { id: "this-node", onchange: choose });
    const line = (name: string, control: HTMLElement): HTMLElement => {
      const label = control.id ? h("label", { for: control.id }, name) : h("span", { class: "label" }, name);
      return h("div", { class: "line" }, h("div", { class: "name" }, label), control);
    };
    const actions = (...buttons: HTMLElement[]): HTMLElement => h("div", { class: "row" }, ...buttons);
    this.#linkRows = h(
      "div",
      { class: "controls" },
      line("Link to", this.#other),
      actions(this.#link, this.#unlink),
    );
    const remove = this.#button("Remove node", ({ index }) => ({ op: "removeNode", node: index }));
    const controls = h(
      "div",
      { class: "controls" },
      line("Node", this.#node),
      ...this.#place.map(({ element }, axis) => line(axis === 0 ? "Across" : "Up", element)),
      actions(this.#sensor, remove),
      this.#linkRows,
      actions(this.#button("Add a node", () => ({ op: "addNode" }))),
      this.#error,
    );
    ({ element: this.element, gist: this.#gist } = fold("members", "Nodes and links", controls));
  }

  show({ node, networkGist }: Form): void {
    const names = this.#player.scenario?.names ?? [];
    const other = this.#other.selectedIndex;
    const changed = node.index !== this.#shown.index || other < 0 || other >= names.length;
    this.#shown = node;
    setText(this.#gist, networkGist);
    setOptions(this.#node, names);
    this.#node.selectedIndex = node.index;
    const weights = new Map(node.links.map(({ to, weight }) => [to, weight]));
    const state = (i: number): string => (weights.has(i) ? (weights.get(i) ? " (linked)" : " (cut)") : "");
    setOptions(
      this.#other,
      names.map((name, i) => name + state(i)),
    );
    for (const option of this.#other.options) option.disabled = option.index === node.index;
    this.#other.selectedIndex = changed ? (node.links[0]?.to ?? (node.index + 1) % names.length) : other;
    this.#linkRows.hidden = names.length < 2;
    for (const [axis, slider] of this.#place.entries()) slider.show({ min: 0, max: 1 }, node.at[axis] ?? 0);
    setText(this.#sensor, node.silent ? "Resume sensor" : "Silence sensor");
    this.#showLink();
  }

  get #pair(): Link {
    return [this.#shown.index, this.#other.selectedIndex];
  }

  /** Of the link between the two nodes: 0 if it is cut, undefined if there is none. */
  get #weight(): number | undefined {
    return this.#shown.links.find(({ to }) => to === this.#other.selectedIndex)?.weight;
  }

  #showLink(): void {
    const weight = this.#weight;
    setText(this.#link, weight === undefined ? "Add link" : weight ? "Cut link" : "Restore link");
    if (weight === undefined && document.activeElement === this.#unlink) this.#link.focus();
    this.#unlink.hidden = weight === undefined;
  }

  #button(label: string, operation: (node: Form["node"]) => Operation): HTMLButtonElement {
    return button(label, () => this.#report(this.#editor.apply(operation(this.#shown))), { class: "small" });
  }

  #slider(label: string, axis: 0 | 1): SliderInput {
    return new SliderInput(label, (value, gesture) => {
      const { index, at } = this.#shown;
      at[axis] = value;
      return this.#report(this.#editor.follow({ op: "moveNode", node: index, at: [...at] }, gesture));
    });
  }

  #report(work: Promise<void>): Promise<void> {
    return work.then(
      () => setText(this.#error, ""),
      (problem: unknown) => setText(this.#error, reasonOf(problem)),
    );
  }
}
