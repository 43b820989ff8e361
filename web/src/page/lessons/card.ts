import { button, type Child, h, hint, setText } from "../../ui/dom";
import { count } from "../../ui/format";
import { iconButton } from "../../ui/icons";
import type { App } from "../app";
import { ChallengeView } from "./challenge";
import { atStart, type Sitting } from "./lesson";
import { folded, paragraphs } from "./text";

const phases = { predict: "Predict", run: "Run", explain: "Explain" };

type Controls = Record<"forward" | "back" | "reset" | "result" | "leave", () => void>;

/** The lesson's text, beside the picture and never over it. */
export class Card {
  /** The challenge on the card, if the part is one. */
  challenge: ChallengeView | undefined;
  readonly #app: App;
  readonly #controls: Controls;
  readonly #title = h("h2", { id: "lesson-title" });
  readonly #place = h("p", { class: "lesson-place hint" });
  readonly #body = h("div", { class: "lesson-body stack", "aria-live": "polite", tabindex: 0 });
  // The buttons outlast every change of text, so the focus stays on them.
  readonly #back: HTMLButtonElement;
  readonly #forward: HTMLButtonElement;
  readonly #handIn: HTMLButtonElement;
  readonly #element: HTMLElement;

  constructor(app: App, controls: Controls) {
    this.#app = app;
    this.#controls = controls;
    this.#back = button("Back", controls.back, { title: "Page Up" });
    this.#forward = button("", controls.forward, { title: "Page Down" });
    const handIn = (): void => this.challenge && app.attempt(this.challenge.handIn());
    this.#handIn = button("Hand in…", handIn, { class: "primary" });
    this.#element = h(
      "section",
      { class: "lesson card", "aria-labelledby": "lesson-title", tabindex: -1 },
      h(
        "div",
        { class: "lesson-head" },
        this.#title,
        iconButton("close", "Leave the lesson", controls.leave),
        this.#place,
      ),
      this.#body,
      h("div", { class: "lesson-foot" }, this.#back, this.#handIn, this.#forward),
    );
  }

  open(sitting: Sitting): void {
    this.#app.card.append(this.#element);
    this.renew();
    this.show(sitting);
    this.focus();
  }

  /** Puts the focus on the card itself, where no key presses a button by accident. */
  focus(): void {
    this.#element.focus({ preventScroll: true });
  }

  /** Makes the next `show` start afresh, even at the same place. */
  renew(): void {
    delete this.#element.dataset.at;
    this.challenge?.close();
    this.challenge = undefined;
  }

  close(): void {
    if (this.#element.contains(document.activeElement)) {
      document.querySelector<HTMLElement>('[data-slot="lessons"] button')?.focus();
    }
    this.renew();
    this.#element.remove();
  }

  show(sitting: Sitting): void {
    const { lesson, index, phase } = sitting;
    const at = `${lesson.title} ${index} ${phase}`;
    const moved = this.#element.dataset.at !== at;
    if (phase === "try" && !moved) return; // a challenge keeps itself up to date
    Object.assign(this.#element.dataset, { at, phase });
    setText(this.#title, lesson.title);
    this.#place.replaceChildren(...whereabouts(sitting));
    setText(this.#forward, forwardLabel(sitting));
    const first = index === 0 && atStart(sitting);
    const vanishing = first ? [this.#body, this.#handIn, this.#back] : [this.#body, this.#handIn];
    if (vanishing.some((element) => element.contains(document.activeElement))) this.focus();
    this.#back.hidden = first;
    this.#handIn.hidden = phase !== "try";
    this.#forward.classList.toggle("primary", phase !== "try");
    this.#body.replaceChildren(...this.#content(sitting));
    if (!moved) return;
    this.#body.scrollTop = 0;
    this.#app.reveal(this.#element);
  }

  #content(sitting: Sitting): HTMLElement[] {
    const { phase, altered, strayed, part } = sitting;
    const { reset, result } = this.#controls;
    if (phase === "try") {
      this.challenge = new ChallengeView(this.#app, sitting, reset);
      return this.challenge.elements;
    }
    const content = { predict: question, run: running, explain: explanation }[phase](sitting);
    if (strayed)
      content.unshift(
        caveat(
          `The text describes step ${count(part.until)}, and the picture has moved on.`,
          "Show that step",
          result,
        ),
      );
    if (altered)
      content.unshift(
        caveat("You have changed the scenario, so the text may not match the picture.", "Reset it", reset),
      );
    return content;
  }
}

/** Says why words and picture may disagree, and offers the way back. */
function caveat(text: string, label: string, mend: () => void): HTMLElement {
  return hint(`${text} `, button(label, mend, { class: "small" }));
}

function whereabouts({ lesson, index, phase }: Sitting): HTMLElement[] {
  const part = h("span", {}, `Part ${index + 1} of ${lesson.parts.length}`);
  if (phase === "try") return lesson.parts.length > 1 ? [part, h("span", {}, "Challenge")] : [];
  const step = ([name, label]: [string, string]) =>
    h("span", { "aria-current": name === phase && "step" }, label);
  return [part, ...Object.entries(phases).map(step)];
}

function forwardLabel({ lesson, sequel, index, phase }: Sitting): string {
  if (phase === "predict") return "Run";
  if (phase === "run") return "Skip to the result";
  if (index + 1 < lesson.parts.length) return "Next part";
  return sequel ? "Next lesson" : "Finish";
}

function question({ part, index, guesses }: Sitting): HTMLElement[] {
  const choice = (text: string, number: number): Child => {
    const onchange = (): void => {
      guesses[index] = number;
    };
    const input = h("input", {
      type: "radio",
      name: "prediction",
      checked: guesses[index] === number,
      onchange,
    });
    return h("label", { class: "check lesson-choice" }, input, h("span", {}, text));
  };
  return [
    ...paragraphs(part.setup),
    h("fieldset", {}, h("legend", {}, part.question), ...part.choices.map(choice)),
  ];
}

function running({ part, index, guesses }: Sitting): HTMLElement[] {
  const guess = part.choices[guesses[index] ?? -1];
  return [
    h("p", { class: "lesson-question" }, part.question),
    ...(guess ? [h("p", {}, `You predicted: ${guess}`)] : []),
    ...paragraphs(part.watch),
    hint(`The run stops by itself at step ${count(part.until)}.`),
  ];
}

function explanation({ lesson, sequel, part, index, guesses }: Sitting): HTMLElement[] {
  const guess = part.choices[guesses[index] ?? -1];
  const right = guesses[index] === part.answer;
  const verdict =
    guess &&
    h(
      "p",
      { class: right ? "hint good" : "hint" },
      right ? "✓ As you predicted." : `You predicted: ${guess}`,
    );
  const last = index + 1 === lesson.parts.length;
  return [
    h(
      "div",
      { class: "lesson-answer" },
      hint(part.question),
      h("p", { class: "lesson-question" }, part.choices[part.answer]),
      verdict,
    ),
    ...paragraphs(part.explanation),
    ...folded("The mathematics", part.mathematics),
    ...(last && sequel ? [hint(`Next lesson: ${sequel.title}`)] : []),
  ];
}
