/** The controls that choose a figure's axes and words. The engine says which choices there are. */
import "./options.css";
import type { Choices, Figure } from "../../generated/scene";
import type { Sparse } from "../../player";
import { checkbox, h, hint, select } from "../../ui/dom";

const menus = { plot: "Plot", error: "Error", x: "Against", y: "Scale" } as const;
const texts = {
  title: "Title",
  xLabel: "Horizontal label",
  yLabel: "Vertical label",
  legend: "Legend",
} as const;

export class FigureOptions {
  readonly menus = h("div", { class: "row figure-menus" });
  readonly words: HTMLDetailsElement;
  readonly figure: Sparse<Figure>;

  readonly #lists = new Map<keyof typeof menus, HTMLSelectElement>();
  readonly #bands: HTMLElement;

  /** Edits `figure` in place. */
  constructor(figure: Sparse<Figure>, onchange: () => void) {
    this.figure = figure;
    for (const name of Object.keys(menus) as (keyof typeof menus)[]) {
      const list = select([], (value) => {
        Object.assign(figure, name === "plot" ? { x: "", y: "" } : {}, { [name]: value }); // each plot has its own axes
        onchange();
      });
      this.#lists.set(name, list);
      this.menus.append(h("label", { hidden: true }, h("span", {}, menus[name]), list));
    }
    const bands = checkbox("Bands", (shown) => {
      figure.noBands = !shown;
      onchange();
    });
    bands.input.checked = !figure.noBands;
    this.#bands = this.menus.appendChild(bands.element);
    this.#bands.hidden = true;
    const fields = (Object.keys(texts) as (keyof typeof texts)[]).map((name) => {
      const oninput = (): void => {
        figure[name] = input.value;
        onchange();
      };
      const input = h("input", { type: "text", value: figure[name], oninput });
      return h("label", {}, h("span", {}, texts[name]), input);
    });
    const advice =
      "Empty keeps the usual words, and a space leaves them out. Put semicolons between the names of a legend.";
    this.words = h(
      "details",
      { class: "figure-words" },
      h("summary", {}, "Title and labels"),
      h("div", {}, ...fields),
      hint(advice),
    );
  }

  /** Shows the menus that leave something to choose. */
  offer(choices: Choices): void {
    this.#bands.hidden = !choices.bands;
    for (const [name, list] of this.#lists) {
      const offered = choices[name];
      if (String(offered.map(({ value }) => value)) !== String([...list.options].map(({ value }) => value)))
        list.replaceChildren(...offered.map(({ value, label }) => new Option(label, value)));
      list.value = this.figure[name] || (offered[0]?.value ?? "");
      list.parentElement?.toggleAttribute("hidden", offered.length < 2);
    }
  }
}
