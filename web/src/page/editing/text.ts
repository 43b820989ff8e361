import { type Place, Refusal } from "../../player/engine";
import { button, h, hint, setText } from "../../ui/dom";
import { count } from "../../ui/format";
import { messageOf } from "../../ui/messages";
import { discard, succeeds } from "../../ui/storage";
import type { App } from "../app";
import { saveScenario } from "../export/save";
import { newGesture } from "./editor";
import { fold } from "./fold";

/** Milliseconds without a key press after which the text is applied. */
const pause = 600;
/** A longer text would make typing slow. */
const mostCharacters = 200_000;
/** Where storage is full or denied, a draft lasts as long as the page. */
const draftKey = `hearsay draft ${location.pathname}`;

/**
 * The scenario as text. What is typed is applied once it is valid; until then it is a draft, which
 * only the user can discard.
 */
export class TextView {
  readonly element: HTMLDetailsElement;
  readonly #app: App;
  readonly #area = h("textarea", {
    "aria-label": "Scenario text",
    "aria-describedby": "text-refusal",
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
    oninput: () => this.#typed(),
    onfocus: () => (this.#gesture = newGesture()),
    onblur: () => this.#timer !== undefined && this.#apply(),
  });
  /** Lies under the text area, gives it its size, and carries the mark of an error. */
  readonly #mirror = h("pre", { class: "mirror", "aria-hidden": "true" });
  readonly #numbers = h("pre", { class: "line-numbers", "aria-hidden": "true" });
  readonly #sheet = h("div", { class: "sheet" }, this.#numbers, this.#mirror, this.#area);
  readonly #error = h("p", { id: "text-refusal", class: "refusal", "aria-live": "polite" });
  readonly #note = hint();
  readonly #find = button("Go to the error", () => this.#goToError(), { class: "small" });
  readonly #use = button("Use my text", () => this.#apply(), { class: "small" });
  readonly #discard = button("Discard my text", () => this.#settle(), { class: "small" });
  readonly #save = button("Save it as a file", () => saveScenario(this.#app.player), { class: "small" });
  readonly #gist: HTMLElement;
  #draft = false;
  /** The scenario has changed since the draft was begun, so applying it would undo that change. */
  #overtaken = false;
  #refusal: { message: string; place?: Place | undefined } | undefined;
  #gesture = newGesture();
  #timer: number | undefined;

  constructor(app: App) {
    this.#app = app;
    const actions = h("div", { class: "row" }, this.#find, this.#use, this.#discard, this.#save);
    const made = fold("text", "Text", this.#sheet, this.#error, this.#note, actions);
    ({ element: this.element, gist: this.#gist } = made);
    this.element.addEventListener("toggle", () => this.#render());
    app.player.on("scenario", ({ source }) => {
      this.#overtaken ||= this.#draft && source !== this.#gesture;
      this.#render();
    });
    succeeds(() => (this.#area.value = sessionStorage.getItem(draftKey) ?? ""));
    this.#draft = this.#area.value !== "";
  }

  #typed(): void {
    this.#draft = true;
    this.#refusal = undefined;
    succeeds(() => sessionStorage.setItem(draftKey, this.#area.value));
    clearTimeout(this.#timer);
    this.#timer = this.#overtaken ? undefined : self.setTimeout(() => this.#apply(), pause);
    this.#render();
  }

  async #apply(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const text = this.#area.value;
    try {
      await this.#app.player.revise(text, this.#gesture);
      if (this.#area.value === text) this.#settle();
    } catch (problem) {
      if (this.#area.value !== text) return;
      const place = problem instanceof Refusal ? problem.place : undefined;
      this.#refusal = { message: messageOf(problem), place };
      this.#render();
    }
  }

  /** Ends the draft: the view follows the scenario again. */
  #settle(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#refusal = undefined;
    this.#draft = this.#overtaken = false;
    discard("sessionStorage", draftKey);
    if (document.activeElement === this.#use || document.activeElement === this.#discard) this.#area.focus();
    this.#render();
  }

  #render(): void {
    const { text } = this.#app.player;
    const stuck = this.#overtaken || this.#refusal !== undefined;
    setText(this.#gist, stuck ? "not applied" : "JSON");
    this.#gist.classList.toggle("bad", stuck);
    if (!this.element.open) return;
    const tooLong = !this.#draft && text.length > mostCharacters;
    const current = tooLong ? "" : text.replace(/\r\n?/g, "\n");
    if (!this.#draft && this.#area.value !== current) this.#area.value = current;
    this.#sheet.hidden = tooLong;
    this.#save.hidden = !tooLong;
    this.#area.ariaInvalid = this.#refusal ? "true" : null;
    this.#find.hidden = !this.#refusal?.place?.line;
    this.#use.hidden = !this.#overtaken;
    this.#discard.hidden = !stuck;
    setText(this.#error, this.#refusal?.message ?? "");
    setText(this.#note, this.#remark(tooLong));
    this.#mark();
  }

  #remark(tooLong: boolean): string {
    const size = count(this.#app.player.text.length);
    if (tooLong) return `The text has ${size} characters, too many to edit here.`;
    if (this.#overtaken)
      return "The scenario has changed since you typed this. Your text is kept, but not applied.";
    return this.#refusal
      ? "The run goes on with the last valid text."
      : "What you type is applied as soon as it is valid.";
  }

  #mark(): void {
    const text = `${this.#area.value} `;
    const [start, end] = this.#errorSpan() ?? [0, 0];
    const mark = end > start ? h("mark", {}, text.slice(start, end).replace("\n", " \n")) : "";
    this.#mirror.replaceChildren(text.slice(0, start), mark, text.slice(end));
    setText(this.#numbers, Array.from(text.split("\n"), (_, line) => line + 1).join("\n"));
  }

  /** The offsets of the word at the error. Columns count characters, and offsets UTF-16 units. */
  #errorSpan(): [start: number, end: number] | undefined {
    const { line = 0, column = 1 } = this.#refusal?.place ?? {};
    if (line === 0) return undefined;
    const lines = this.#area.value.split("\n", line);
    const last = [...(lines.pop() ?? "")];
    const start = [...lines, last.slice(0, column - 1).join("")].join("\n").length;
    const word = /^("[^"]*"|[\w.+-]+|.)/u.exec(last.slice(column - 1).join(""))?.[0] ?? " ";
    return [start, start + word.length];
  }

  #goToError(): void {
    this.#area.focus();
    this.#area.setSelectionRange(...(this.#errorSpan() ?? [0, 0]));
    this.#mirror.querySelector("mark")?.scrollIntoView({ block: "nearest", inline: "center" });
  }
}
