/** A challenge in the lesson's card: its goal, judged at every change, and the settings that may be changed. */
import type { Attempt, Feedback } from "../../generated/engine";
import type { Finding } from "../../generated/lesson";
import { button, field, h, setText } from "../../ui/dom";
import { messageOf } from "../../ui/messages";
import type { App } from "../app";
import { Editor } from "../editing/editor";
import { type Context, rows } from "../editing/rows";
import type { Operation } from "../editing/types";
import { openHandIn } from "./handin";
import type { Sitting } from "./lesson";
import { keepStudent, markDone } from "./progress";
import { folded, paragraphs } from "./text";
import "./challenge.css";

export function attemptOf({ index, student }: Sitting): Attempt {
  return { part: index + 1, student };
}

/** Makes each change within the challenge's rules. */
class RuledEditor extends Editor {
  readonly #sitting: Sitting;

  constructor(app: App, sitting: Sitting) {
    super(app.player, (notice) => app.notice(notice));
    this.#sitting = sitting;
  }

  /** Without an operation it puts back what the rules do not allow. */
  override async apply(operation?: Operation, gesture?: string): Promise<void> {
    const args = { ...attemptOf(this.#sitting), operation };
    this.announce(await this.player.edit("challenge.edit", args, this.#sitting.source.file, gesture));
  }
}

export class ChallengeView implements Context {
  readonly editor: RuledEditor;
  readonly elements: HTMLElement[];
  readonly #app: App;
  readonly #sitting: Sitting;
  readonly #controls = rows(this);
  readonly #verdict = h("p", { class: "goal-verdict" }, "The goal");
  readonly #claims = h("ul", { class: "bare-list", "aria-live": "off" });
  readonly #breach = h("p", { class: "refusal", hidden: true });
  readonly #goal = h("div", { class: "goal" }, this.#verdict, this.#claims, this.#breach);
  readonly #reward: HTMLElement;
  readonly #name = h("input", { type: "text", autocomplete: "name", placeholder: "For a hand-in" });
  readonly #nameError = h("p", { class: "refusal" });
  readonly #entries: Record<string, number> = {};
  #feedback: Feedback = {};
  #naming: Promise<void> = Promise.resolve();
  #judging: Promise<void> | undefined;
  #stale = false;
  #closed = false;

  constructor(app: App, sitting: Sitting, reset: () => void) {
    this.#app = app;
    this.#sitting = sitting;
    this.editor = new RuledEditor(app, sitting);
    const { setup, challenge, explanation, mathematics } = sitting.part;
    const reward = [...paragraphs(explanation), ...folded("The mathematics", mathematics)];
    this.#reward = h("div", { class: "stack", hidden: true }, ...reward);
    this.#name.value = sitting.student;
    this.#name.addEventListener("change", () => {
      this.#naming = this.#rename();
    });
    this.elements = [
      ...paragraphs(setup),
      this.#goal,
      h("div", { class: "settings", "aria-live": "off" }, this.#controls.element),
      this.#reward,
      h(
        "div",
        { class: "student" },
        field("Your name", this.#name, "It sets the seed, so your data are your own."),
        this.#nameError,
      ),
      ...folded("A hint", challenge?.hint ?? ""),
      button("Start again", reset, { class: "small" }),
    ];
  }

  showEntry(path: string, entry: number): void {
    this.#entries[path] = entry;
    this.judge();
  }

  close(): void {
    this.#closed = true;
  }

  /** Judges the scenario on screen, in place of any earlier one that is still being judged. */
  judge(): void {
    this.#stale = true;
    if (this.#judging) return;
    this.#judging = this.#work().finally(() => {
      this.#judging = undefined;
    });
    this.#app.attempt(this.#judging);
  }

  async handIn(): Promise<void> {
    await this.#naming;
    if (!this.#sitting.student && !this.#nameError.textContent) this.#refuseName("Give your name first.");
    if (this.#nameError.textContent) return this.#name.focus();
    await this.#judging;
    const { findings, breach } = this.#feedback;
    if (breach) this.#breach.querySelector("button")?.focus();
    else await openHandIn(this.#app, this.#sitting, findings?.every((each) => each.true) ?? false);
  }

  async #work(): Promise<void> {
    const { player } = this.#app;
    this.#goal.ariaBusy = "true";
    let feedback: Feedback | null = {};
    while (!this.#closed && (this.#stale || (feedback && !feedback.findings && !feedback.breach))) {
      if (this.#stale) {
        this.#stale = false;
        const args = { ...attemptOf(this.#sitting), focus: { entries: this.#entries } };
        const controls = await player.call("challenge.begin", args, this.#sitting.source.file);
        if (!this.#stale) this.#controls.show(controls);
      }
      feedback = await player.call("challenge.work");
    }
    if (!this.#closed && feedback) this.#show(feedback);
  }

  #show(feedback: Feedback): void {
    const { findings, breach } = feedback;
    const met = findings?.every((each) => each.true) ?? false;
    this.#feedback = feedback;
    this.#goal.ariaBusy = null;
    this.#goal.dataset.state = breach ? "breach" : met ? "met" : "missed";
    setText(this.#verdict, breach ? "Outside the rules" : met ? "Goal met" : "Goal not met yet");
    if (findings) this.#claims.replaceChildren(...findings.map(claimLine));
    const mend = button("Put it back", () => this.#app.attempt(this.editor.apply()), { class: "small" });
    this.#breach.replaceChildren(`Here ${breach}. `, mend);
    this.#breach.hidden = !breach;
    this.#reward.hidden = !met;
    if (met) markDone(this.#sitting);
  }

  async #rename(): Promise<void> {
    const before = this.#sitting.student;
    this.#sitting.student = this.#name.value.trim();
    try {
      await this.editor.apply();
      keepStudent(this.#sitting.student);
      this.#refuseName("");
    } catch (problem) {
      this.#sitting.student = before;
      this.#refuseName(`Not taken: ${messageOf(problem)}.`);
    }
  }

  #refuseName(reason: string): void {
    setText(this.#nameError, reason);
    this.#name.ariaInvalid = reason ? "true" : null;
  }
}

function claimLine(finding: Finding): HTMLElement {
  const [sign, label, tone] = finding.true ? ["✓", "Met", "good"] : ["✗", "Not met", "bad"];
  return h(
    "li",
    {},
    h("span", { class: tone, role: "img", "aria-label": label }, sign),
    h("span", {}, finding.claim, h("small", { class: "hint" }, `Now: ${finding.found}`)),
  );
}
