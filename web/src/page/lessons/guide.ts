import type { Player } from "../../player";
import type { Change, Opening, Status } from "../../player/types";
import type { App } from "../app";
import { autoplays } from "../scenarios";
import { Card } from "./card";
import { attemptOf } from "./challenge";
import { scrollToPanel } from "./focus";
import {
  atStart,
  type Bookmark,
  type Lesson,
  type Part,
  type Sequel,
  type Sitting,
  type Source,
  lessonSource as source,
} from "./lesson";
import { keepAttempt, keptAttempt, keptStudent, markDone } from "./progress";

/** Takes the player through a lesson, and gives the user's own scenario back afterwards. */
export class Guide {
  readonly #app: App;
  readonly #player: Player;
  readonly #card: Card;
  readonly #mark: (sitting: Sitting | undefined) => void;
  #sitting: Sitting | undefined;
  #own: Opening | undefined;
  #moves: Promise<unknown> = Promise.resolve();
  #stopScrolling: (() => void) | undefined;
  /** A part is being set up, so what the player does is not the student's doing. */
  #staging = false;

  /** `mark` is told the student's place whenever it changes. */
  constructor(app: App, mark: (sitting: Sitting | undefined) => void) {
    this.#mark = mark;
    this.#app = app;
    this.#player = app.player;
    this.#card = new Card(app, {
      forward: () => this.#forward(),
      back: () => this.#back(),
      reset: () => this.#move((sitting) => this.#enter(sitting, sitting.index, sitting.part.scenario)),
      result: () => this.#move(({ part }) => this.#player.seekOrDiverge(part.until)),
      leave: () => this.#leave(),
    });
    app.player.on("status", (status) => this.#follow(status));
    app.player.on("scenario", (change) => this.#changed(change));
    app.card.addEventListener("change", () => this.#mark(this.#sitting));
  }

  get active(): boolean {
    return this.#sitting !== undefined;
  }

  start(from: Source, lesson: Lesson, sequel: Sequel | undefined, bookmark: Bookmark): void {
    const { text, target: step, view, pins } = this.#player;
    if (text) this.#own ??= { text, step, view, pins };
    const { index = 0, guesses = [], student = keptStudent() } = bookmark;
    this.#sitting = { source: from, lesson, sequel, guesses, student, ...entering(lesson, index) };
    document.documentElement.dataset.lesson = "";
    this.#staging = true;
    this.#card.open(this.#sitting);
    this.#move(async (sitting) => {
      await this.#player.setPins([]);
      await this.#enter(sitting, index, bookmark.text);
      if (sitting === this.#sitting && bookmark.phase === "explain")
        await this.#player.seekOrDiverge(sitting.part.until);
    });
  }

  /** A clicker's key. It takes the focus from any button, so that Space then plays and pauses. */
  turn(way: "forward" | "back"): void {
    this.#card.focus();
    if (way === "forward") this.#forward();
    else this.#back();
  }

  /** From the question to the run, to its result, to the next part. */
  #forward(): void {
    this.#move(async (sitting) => {
      const { lesson, sequel, index, part, phase } = sitting;
      if (phase === "predict" && autoplays()) await this.#player.play();
      else if (phase === "predict" || phase === "run") await this.#player.seekOrDiverge(part.until);
      else if (index + 1 < lesson.parts.length) await this.#enter(sitting, index + 1);
      else if (sequel) await sequel.start();
      else this.#leave();
    });
  }

  /** To this part's question, and from there to the one before. */
  #back(): void {
    this.#move(async (sitting) => {
      await this.#enter(sitting, Math.max(0, sitting.index - (atStart(sitting) ? 1 : 0)));
    });
  }

  #show(sitting: Sitting): void {
    this.#card.show(sitting);
    this.#mark(sitting);
  }

  #scrollToFocus({ part }: Sitting): void {
    this.#stopScrolling?.();
    this.#stopScrolling = scrollToPanel(this.#app, part.focus || "estimates");
  }

  /** Moves take effect in order, however fast they are asked for, and end with their lesson. */
  #move(move: (sitting: Sitting) => Promise<void>): void {
    const sitting = this.#sitting;
    const done = this.#moves.then(() => (sitting && sitting === this.#sitting ? move(sitting) : undefined));
    this.#moves = done.catch(() => {});
    this.#app.attempt(done);
  }

  /** Sets up a part, with `text` in place of its scenario if that is given. */
  async #enter(sitting: Sitting, index: number, text?: string): Promise<void> {
    const { parts } = sitting.lesson;
    const part = parts[index] as Part;
    const earlier = part.against.map((other) => parts[other] as Part);
    this.#staging = true;
    try {
      const kept = this.#player.pins.filter((pin) => earlier.some(({ name }) => name === pin.name));
      await this.#player.setPins(kept);
      for (const other of earlier.filter(({ name }) => !kept.some((pin) => pin.name === name))) {
        if (sitting !== this.#sitting) return;
        if (this.#player.text !== other.scenario) await this.#player.load(other.scenario, { source });
        await this.#player.seekOrDiverge(other.until);
        if (sitting !== this.#sitting) return;
        await this.#player.pin(other.name);
      }
      if (sitting !== this.#sitting) return;
      Object.assign(sitting, entering(sitting.lesson, index));
      this.#card.renew();
      this.#show(sitting);
      // A forecast would give the answer away, so it waits for the run.
      const view = part.challenge ? part.view : { ...part.view, forecast: [] };
      await this.#player.load(part.scenario, { step: part.from, view, source });
      if (part.until !== this.#player.scenario?.steps) await this.#player.stopAt({ step: part.until });
      if (sitting !== this.#sitting) return;
      if (part.challenge) await this.#takeUp(sitting, text ?? keptAttempt(sitting));
      else if (text !== undefined && text !== part.scenario) await this.#player.revise(text, "kept");
      this.#scrollToFocus(sitting);
    } finally {
      this.#staging = false;
    }
  }

  /** Shows a challenge at its last step, so that the picture answers while a setting moves. */
  async #takeUp(sitting: Sitting, text: string | undefined): Promise<void> {
    const { part } = sitting;
    if (text === part.scenario) keepAttempt(sitting, undefined);
    try {
      if (text !== undefined) await this.#player.revise(text, source);
      await this.#player.edit("challenge.edit", attemptOf(sitting), sitting.source.file, source);
    } finally {
      sitting.altered = text !== undefined;
      if (sitting === this.#sitting) {
        this.#show(sitting);
        this.#card.challenge?.judge();
        this.#app.attempt(this.#player.seekOrDiverge(part.until));
      }
    }
  }

  /** The phase follows the run, so the transport's own buttons work in a lesson too. */
  #follow({ step, playing, seeking, halt }: Status): void {
    const sitting = this.#sitting;
    if (!sitting || this.#staging || sitting.phase === "try") return;
    const { until } = sitting.part;
    const atResult = (seeking ?? step) === until || halt?.cause === "diverged";
    if (sitting.phase === "explain") {
      if (sitting.strayed !== atResult) return;
      sitting.strayed = !atResult;
      this.#show(sitting);
      return;
    }
    // End, or any leap past the result, stops at the picture that the explanation describes.
    if ((seeking ?? step) > until) {
      this.#app.attempt(this.#player.seekOrDiverge(until));
      return;
    }
    const phase = atResult && seeking === null ? "explain" : playing ? "run" : sitting.phase;
    if (phase === sitting.phase) return;
    if (sitting.phase === "predict") this.#player.setView({ forecast: sitting.part.view.forecast });
    sitting.phase = phase;
    if (phase === "explain") markDone(sitting);
    this.#show(sitting);
    this.#scrollToFocus(sitting);
  }

  #changed(change: Change): void {
    const sitting = this.#sitting;
    if (!sitting || change.source === source) return;
    if (change.cause === "revise") {
      sitting.altered = change.text !== sitting.part.scenario;
      this.#show(sitting);
      if (sitting.part.challenge) keepAttempt(sitting, change.text);
      this.#card.challenge?.judge();
      return;
    }
    const own = this.#close();
    const run = (): void => this.#restore(own);
    if (own) this.#app.notice("The lesson is closed.", { label: "Back to your earlier scenario", run });
  }

  #leave(): void {
    this.#restore(this.#close());
  }

  #close(): Opening | undefined {
    const own = this.#own;
    this.#own = this.#sitting = undefined;
    delete document.documentElement.dataset.lesson;
    this.#card.close();
    this.#stopScrolling?.();
    this.#mark(undefined);
    this.#moves = this.#moves.then(() => this.#player.setPins(own?.pins ?? [])).catch(() => {});
    return own;
  }

  #restore(own: Opening | undefined): void {
    if (own) this.#app.attempt(this.#player.load(own.text, { ...own, source: "lesson-end" }));
  }
}

function entering(
  lesson: Lesson,
  index: number,
): Pick<Sitting, "index" | "part" | "phase" | "altered" | "strayed"> {
  const part = lesson.parts[index] as Part;
  return { index, part, phase: part.challenge ? "try" : "predict", altered: false, strayed: false };
}
