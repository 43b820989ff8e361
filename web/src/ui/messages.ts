import { button, h } from "./dom";
import { iconButton } from "./icons";

/** A button in a message. Pressing it also dismisses the message. */
export interface Action {
  label: string;
  run(): void;
}

const noticeTime = 7000;
const timePerLetter = 80;

export function messageOf(problem: unknown): string {
  return problem instanceof Error ? problem.message : String(problem);
}

/** Errors and warnings, which stay until dismissed, and notices, which pass. */
export class Messages {
  readonly #alert = h("div", { role: "alert" });
  readonly #error = h("div", { class: "errors" });
  readonly #warnings = h("div");
  readonly #notice = h("div", { role: "status" });
  #timer: number | undefined;
  readonly element = h("div", { class: "messages" }, this.#alert, this.#notice);

  readonly #home: HTMLElement;

  constructor(home = document.body) {
    this.#home = home;
    home.append(this.element);
    this.#alert.append(this.#error, this.#warnings);
  }

  /** Shows an error in place of the last one. */
  alert(problem: unknown, action?: Action): void {
    this.#show(this.#error, card("error", [messageOf(problem)], action));
  }

  clearAlert(): void {
    this.#error.replaceChildren();
  }

  /** Removes the error if it is this one. */
  withdraw(problem: unknown): void {
    if (this.#error.querySelector("p")?.textContent === messageOf(problem)) this.clearAlert();
  }

  /** Shows the scenario's warnings in place of the last ones. */
  warn(warnings: string[], action?: Action): void {
    if (warnings.length > 0) this.#show(this.#warnings, card("warning", warnings, action));
    else this.#warnings.replaceChildren();
  }

  /** Shows a notice in place of the last one, and returns the function that withdraws it. */
  notice(text: string, action?: Action): () => void {
    const element = card("notice", [text], action);
    this.#show(this.#notice, element);
    clearTimeout(this.#timer);
    const time = Math.max(action ? 2 * noticeTime : noticeTime, timePerLetter * text.length);
    this.#timer = self.setTimeout(() => this.#notice.replaceChildren(), time);
    return () => element.remove();
  }

  #show(place: HTMLElement, message: HTMLElement): void {
    this.#comeForward();
    place.replaceChildren(message);
    if (window !== top) return; // an embedded player must not scroll its host
    // A field in use has the last word on what stays in sight.
    for (const part of [message, document.querySelector("#side :is(input, textarea):focus")])
      part?.scrollIntoView({ block: "nearest" });
  }

  /** A modal dialog dims and disables all that is outside it, so messages move in until it closes. */
  #comeForward(): void {
    const dialog = [...document.querySelectorAll("dialog:modal")].at(-1);
    if (!dialog || dialog.contains(this.element)) return;
    dialog.append(this.element);
    dialog.addEventListener("close", () => this.#home.append(this.element), { once: true });
  }
}

function card(kind: string, lines: string[], action?: Action): HTMLElement {
  const act = (): void => {
    element.remove();
    action?.run();
  };
  const element: HTMLElement = h(
    "div",
    { class: `message ${kind}` },
    h("div", {}, ...lines.map((line) => h("p", {}, line)), action && button(action.label, act)),
    iconButton("close", "Dismiss", () => element.remove()),
  );
  return element;
}
