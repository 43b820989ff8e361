/** The picture of a study, which the pointer and the arrow keys can read and open. */
import type { Cursor } from "../../generated/scene";
import { h, parseSvg, positionIn, setText } from "../../ui/dom";
import type { FigureOptions } from "../export/options";
import type { Pool } from "./pool";

const far = 1e6;
const moves: Record<string, Cursor> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-far, 0],
  End: [far, 0],
};

export interface PlotHooks {
  options: FigureOptions;
  dark(): boolean;
  open(job: number): Promise<void>;
  fail(problem: unknown): void;
}

export class Plot {
  readonly element = h("div", {
    class: "study-plot",
    tabindex: 0,
    role: "application",
    "aria-label": "Plot of the study. Arrow keys read its values, and Enter opens a run.",
  });
  readonly summary = h("p", { class: "study-summary" });
  readonly reading = h("p", { class: "visually-hidden study-reading", "aria-live": "polite" });

  readonly #pool: Pool;
  readonly #hooks: PlotHooks;
  readonly #observer = new ResizeObserver(() => this.refresh());
  #pointer: Cursor | null = null;
  #cursor: Cursor | null = null;
  #job = -1;
  #tapped = -1;
  #turn: Promise<void> = Promise.resolve();
  #queued = false;

  constructor(pool: Pool, hooks: PlotHooks) {
    this.#pool = pool;
    this.#hooks = hooks;
    const { element } = this;
    element.onpointermove = (event: PointerEvent): void => this.#point(event);
    element.onpointerleave = (event: PointerEvent): void => {
      if (event.pointerType !== "touch") this.#point(null);
    };
    element.onpointerup = (event: PointerEvent): void => this.#press(event);
    element.onkeydown = (event: KeyboardEvent): void => this.#key(event);
    this.#observer.observe(element);
  }

  /** Draws again. Requests that come while one is waiting become one. */
  refresh(): Promise<void> {
    if (!this.#queued) {
      this.#queued = true;
      this.#inTurn(() => {
        this.#queued = false;
        return this.#draw();
      });
    }
    return this.#turn;
  }

  dispose(): void {
    this.#observer.disconnect();
  }

  #inTurn(work: () => Promise<void>): void {
    this.#turn = this.#turn.then(work).catch((problem) => this.#hooks.fail(problem));
  }

  async #draw(): Promise<void> {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === 0) return;
    const { options } = this.#hooks;
    const view = { width, height, dark: this.#hooks.dark(), pointer: this.#pointer, figure: options.figure };
    const engine = await this.#pool.gathered();
    const picture = await engine.call("study.picture", { view, cursor: this.#cursor });
    this.element.replaceChildren(parseSvg(picture.svg));
    this.element.classList.toggle("opens", picture.job >= 0);
    options.offer(picture.choices);
    this.#cursor = picture.cursor;
    this.#job = picture.job;
    setText(this.summary, picture.summary);
    setText(this.reading, picture.text);
  }

  #point(event: PointerEvent | null): void {
    // Far outside the plot, the pointer clears the cursor.
    this.#pointer = event ? positionIn(this.element, event) : [-far, -far];
    this.refresh();
  }

  /** A finger cannot hover, so its first tap reads a run and a second one opens it. */
  #press(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.#point(event);
    this.#inTurn(async () => {
      const again = event.pointerType !== "touch" || this.#tapped === this.#job;
      this.#tapped = this.#job;
      if (again) await this.#open();
    });
  }

  #key(event: KeyboardEvent): void {
    const move = moves[event.key];
    if (!move && event.key !== "Enter") return;
    event.preventDefault();
    this.#inTurn(() => {
      if (!move) return this.#open();
      const at = this.#cursor;
      this.#pointer = null;
      this.#cursor = at ? [at[0] + move[0], at[1] + move[1]] : [move[0] === far ? far : 0, 0];
      return this.#draw();
    });
  }

  async #open(): Promise<void> {
    if (this.#job >= 0) await this.#hooks.open(this.#job);
  }
}
