import { button, type Child, h, setText } from "../../ui/dom";
import { count } from "../../ui/format";
import { iconButton } from "../../ui/icons";
import type { App } from "../app";
import type { Phase, Sitting } from "./lesson";

const phases: Record<Phase, string> = { predict: "Predict", run: "Run", explain: "Explain" };

type Controls = Record<"forward" | "back" | "reset" | "leave", () => void>;

/** The lesson's text, beside the picture and never over it. */
export class Card {
  readonly #app: App;
  readonly #controls: Controls;
  readonly #title = h("h2", { id: "lesson-title" });
  readonly #place = h("p", { class: "lesson-place hint" });
  readonly #body = h("div", { class: "lesson-body stack", "aria-live": "polite", tabindex: 0 });
  // The buttons outlast every change of text, so the focus stays on them.
  readonly #back: HTMLButtonElement;
  readonly #forward: HTMLButtonElement;
  readonly #element: HTMLElement;

  constructor(app: App, controls: Controls) {
    this.#app = app;
    this.#controls = controls;
    this.#back = button("Back", controls.back, { title: "Page Up" });
    this.#forward = button("", controls.forward, { class: "primary", title: "Page Down" });
    this.#element = h(
      "section",
      { class: "lesson card", "aria-labelledby": "lesson-title" },
      h(
        "div",
        { class: "lesson-head" },
        this.#title,
        iconButton("close", "Leave the lesson", controls.leave),
        this.#place,
      ),
      this.#body,
      h("div", { class: "lesson-foot" }, this.#back, this.#forward),
    );
  }

  open(sitting: Sitting): void {
    this.#app.card.append(this.#element);
    delete this.#element.dataset.at;
    this.show(sitting);
    this.#forward.focus({ preventScroll: true });
  }

  close(): void {
    if (this.#element.contains(document.activeElement)) {
      document.querySelector<HTMLElement>('[data-slot="lessons"] button')?.focus();
    }
    this.#element.remove();
  }

  show(sitting: Sitting): void {
    const { lesson, index, phase } = sitting;
    const at = `${lesson.title} ${index} ${phase}`;
    const moved = this.#element.dataset.at !== at;
    Object.assign(this.#element.dataset, { at, phase });
    const steps = Object.entries(phases).map(([name, label]) =>
      h("span", { "aria-current": name === phase && "step" }, label),
    );
    setText(this.#title, lesson.title);
    this.#place.replaceChildren(h("span", {}, `Part ${index + 1} of ${lesson.parts.length}`), ...steps);
    setText(this.#forward, forwardLabel(sitting));
    const first = index === 0 && phase === "predict";
    const vanishing = first ? [this.#body, this.#back] : [this.#body];
    if (vanishing.some((element) => element.contains(document.activeElement))) {
      this.#forward.focus({ preventScroll: true });
    }
    this.#back.hidden = first;
    const content = { predict: question, run: running, explain: explanation }[phase](sitting);
    this.#body.replaceChildren(...(sitting.altered ? [this.#alteredNote()] : []), ...content);
    if (!moved) return;
    this.#body.scrollTop = 0;
    this.#app.reveal(this.#element);
    if (phase === "run") this.#app.stage.scrollIntoView({ block: "start" });
  }

  #alteredNote(): HTMLElement {
    const reset = button("Reset it", this.#controls.reset, { class: "small" });
    return h(
      "p",
      { class: "hint" },
      "You have changed the scenario, so the text may not match the picture. ",
      reset,
    );
  }
}

function forwardLabel({ lesson, sequel, index, phase }: Sitting): string {
  if (phase !== "explain") return phase === "predict" ? "Run" : "Skip to the result";
  if (index + 1 < lesson.parts.length) return "Next part";
  return sequel ? "Next lesson" : "Finish";
}

/** A blank line starts a paragraph. Nothing else in a lesson's text has a meaning. */
function paragraphs(text: string): HTMLElement[] {
  return text.split(/\n\s*\n/).flatMap((words) => (words.trim() ? [h("p", {}, words)] : []));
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
    return h("label", { class: "lesson-choice" }, input, h("span", {}, text));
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
    h("p", { class: "hint" }, `The run stops by itself at step ${count(part.until)}.`),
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
  const mathematics = h(
    "details",
    {},
    h("summary", {}, "The mathematics"),
    h("div", { class: "stack" }, ...paragraphs(part.mathematics)),
  );
  const last = index + 1 === lesson.parts.length;
  return [
    h(
      "div",
      { class: "lesson-answer" },
      h("p", { class: "hint" }, part.question),
      h("p", { class: "lesson-question" }, part.choices[part.answer]),
      verdict,
    ),
    ...paragraphs(part.explanation),
    ...(part.mathematics ? [mathematics] : []),
    ...(last && sequel ? [h("p", { class: "hint" }, `Next lesson: ${sequel.title}`)] : []),
  ];
}
