/** A button beside each panel's title, which gives that panel the whole picture and takes it back. */
import "./enlarger.css";
import { h } from "../ui/dom";
import { icon, iconButton } from "../ui/icons";
import type { Run } from "./run";
import type { Readout } from "./types";

export class Enlarger {
  /** The id of the panel that is enlarged. */
  panel: string | undefined;
  readonly #host: HTMLElement;
  readonly #redraw: () => void;
  readonly #element = h("div", { class: "enlargers" });
  readonly #buttons = new Map<string, HTMLButtonElement>();
  /** The panels that show while none is enlarged. */
  #usual: string[] = [];
  #placed = "";

  constructor(player: Run, host: HTMLElement, signal: AbortSignal, redraw: () => void) {
    this.#host = host;
    this.#redraw = redraw;
    let asked = String(player.view.panels);
    player.on("frame", ({ panels }) => this.#place(panels));
    player.on("scenario", ({ cause }) => cause === "load" && this.enlarge(undefined));
    player.on("view", ({ panels }) => {
      if (String(panels) !== asked) this.enlarge(undefined);
      asked = String(panels);
    });
    this.#element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.panel) return;
      event.preventDefault();
      this.enlarge(undefined);
    });
    signal.addEventListener("abort", () => this.#element.remove());
  }

  /** Gives one panel the whole picture, or with undefined shows them all again. */
  enlarge(panel: string | undefined): void {
    if (panel === this.panel) return;
    this.panel = panel;
    this.#host.classList.toggle("enlarged", panel !== undefined);
    if (window === top) this.#host.scrollIntoView({ block: "nearest" }); // an embedded player must not scroll its host
    this.#redraw();
  }

  /** Enlarges each panel in turn, and then none. */
  next(): void {
    this.enlarge(this.#usual[this.#usual.indexOf(this.panel ?? "") + 1]);
  }

  #place(panels: Readout["panels"]): void {
    const placed = JSON.stringify([panels, this.panel]);
    if (placed === this.#placed) return;
    this.#placed = placed;
    if (!panels.some(({ id }) => id === this.panel)) this.enlarge(undefined);
    const shown = panels.filter(({ shown }) => shown);
    if (!this.panel) this.#usual = shown.map(({ id }) => id);
    const offered = shown.length > 1 || this.panel ? shown : [];
    for (const [id, button] of this.#buttons) button.hidden = !offered.some((panel) => panel.id === id);
    for (const { id, title, titleEnd } of offered) {
      const button = this.#button(id);
      const enlarged = id === this.panel;
      button.title = button.ariaLabel = enlarged ? "Show all panels" : `Enlarge “${title}”`;
      button.firstElementChild?.replaceChildren(...icon(enlarged ? "shrink" : "enlarge").children);
      Object.assign(button.style, { left: `${titleEnd[0]}px`, top: `${titleEnd[1]}px` });
    }
    if (!this.#element.isConnected) this.#host.append(this.#element);
  }

  /** A panel keeps its button, and so the button keeps the focus. */
  #button(id: string): HTMLButtonElement {
    const press = (): void => this.enlarge(id === this.panel ? undefined : id);
    const button = this.#buttons.get(id) ?? this.#element.appendChild(iconButton("enlarge", "", press));
    this.#buttons.set(id, button);
    return button;
  }
}
