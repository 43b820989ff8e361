import type { Player } from "../../player";
import type { Change, Opening, Status } from "../../player/types";
import type { App } from "../app";
import { autoplays } from "../scenarios";
import { Card } from "./card";
import {
  type Bookmark,
  type Lesson,
  type Part,
  type Sequel,
  type Sitting,
  lessonSource as source,
} from "./lesson";

/** Takes the player through a lesson, and gives the user's own scenario back afterwards. */
export class Guide {
  readonly #app: App;
  readonly #player: Player;
  readonly #card: Card;
  readonly #mark: (bookmark: Bookmark | undefined) => void;
  #sitting: Sitting | undefined;
  #own: Opening | undefined;
  #moves: Promise<unknown> = Promise.resolve();
  /** A part is being set up, so what the player does is not the student's doing. */
  #staging = false;

  /** `mark` is told the student's place whenever it changes. */
  constructor(app: App, mark: (bookmark: Bookmark | undefined) => void) {
    this.#mark = mark;
    this.#app = app;
    this.#player = app.player;
    this.#card = new Card(app, {
      forward: () => this.forward(),
      back: () => this.back(),
      reset: () => this.#move((sitting) => this.#enter(sitting, sitting.index)),
      leave: () => this.#leave(),
    });
    app.player.on("status", (status) => this.#follow(status));
    app.player.on("scenario", (change) => this.#changed(change));
    app.card.addEventListener("change", () => this.#markPlace());
  }

  get active(): boolean {
    return this.#sitting !== undefined;
  }

  start(lesson: Lesson, sequel?: Sequel, place?: Bookmark): void {
    const { text, target: step, view, pins } = this.#player;
    if (text) this.#own ??= { text, step, view, pins };
    const { index = 0, guesses = [] } = place ?? {};
    const part = lesson.parts[index] as Part;
    this.#sitting = { lesson, sequel, index, part, phase: "predict", guesses, altered: false };
    document.documentElement.dataset.lesson = "";
    this.#staging = true;
    this.#card.open(this.#sitting);
    this.#move(async (sitting) => {
      await this.#player.setPins([]);
      await this.#enter(sitting, index);
      if (sitting !== this.#sitting) return;
      if (place?.text) await this.#player.revise(place.text, "kept");
      if (place?.phase === "explain") await this.#player.seekOrDiverge(part.until);
    });
  }

  /** From the question to the run, to its result, to the next part. */
  forward(): void {
    this.#move(async (sitting) => {
      const { lesson, sequel, index, part, phase } = sitting;
      if (phase === "predict" && autoplays()) await this.#player.play();
      else if (phase !== "explain") await this.#player.seekOrDiverge(part.until);
      else if (index + 1 < lesson.parts.length) await this.#enter(sitting, index + 1);
      else if (sequel) await sequel.start();
      else this.#leave();
    });
  }

  /** To this part's question, and from there to the one before. */
  back(): void {
    this.#move(async (sitting) => {
      await this.#enter(sitting, Math.max(0, sitting.index - (sitting.phase === "predict" ? 1 : 0)));
    });
  }

  #show(sitting: Sitting): void {
    this.#card.show(sitting);
    this.#markPlace();
  }

  #markPlace(): void {
    if (!this.#sitting) return;
    const { lesson, index, phase, guesses, altered } = this.#sitting;
    this.#mark({ lesson, index, phase, guesses, text: altered ? this.#player.text : undefined });
  }

  /** Moves take effect in order, however fast they are asked for, and end with their lesson. */
  #move(move: (sitting: Sitting) => Promise<void>): void {
    const sitting = this.#sitting;
    const done = this.#moves.then(() => (sitting && sitting === this.#sitting ? move(sitting) : undefined));
    this.#moves = done.catch(() => {});
    this.#app.attempt(done);
  }

  async #enter(sitting: Sitting, index: number): Promise<void> {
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
      Object.assign(sitting, { index, part, phase: "predict", altered: false });
      this.#show(sitting);
      await this.#player.load(part.scenario, { step: part.from, view: part.view, source });
      if (part.until !== this.#player.scenario?.steps) await this.#player.stopAt({ step: part.until });
    } finally {
      this.#staging = false;
    }
  }

  /** The phase follows the run, so the transport's own buttons work in a lesson too. */
  #follow({ step, playing, seeking, halt }: Status): void {
    const sitting = this.#sitting;
    if (!sitting || this.#staging || sitting.phase === "explain") return;
    const over = seeking === null && (step >= sitting.part.until || halt?.cause === "diverged");
    const phase = over ? "explain" : playing ? "run" : sitting.phase;
    if (phase === sitting.phase) return;
    sitting.phase = phase;
    this.#show(sitting);
  }

  #changed(change: Change): void {
    const sitting = this.#sitting;
    if (!sitting || change.source === source) return;
    if (change.cause === "revise") {
      sitting.altered = change.text !== sitting.part.scenario;
      this.#show(sitting);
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
    this.#mark(undefined);
    this.#moves = this.#moves.then(() => this.#player.setPins(own?.pins ?? [])).catch(() => {});
    return own;
  }

  #restore(own: Opening | undefined): void {
    if (own) this.#app.attempt(this.#player.load(own.text, { ...own, source: "lesson-end" }));
  }
}
