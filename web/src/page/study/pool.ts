/** Shares the jobs of a study among several engines, each in a Worker. */
import type { StudyProgress } from "../../generated/engine";
import type { Outcome, Plan } from "../../generated/study";
import { Engine } from "../../player/engine";

export class Pool {
  readonly jobs: number;
  finished = 0;
  running = false;

  /** Does jobs like the others, but outlives them: it keeps the outcomes and draws them. */
  readonly #keeper: Engine;
  readonly #begin: (engine: Engine) => Promise<number>;
  readonly #fractions = new Map<number, number>();
  readonly #waiting: number[];
  readonly #helpers: Engine[] = [];
  readonly #fresh: Outcome[] = [];
  #round = 0;

  /** Rejects if the engine refuses the plan. */
  static async open(plan: Plan, text: string): Promise<Pool> {
    const begin = (engine: Engine): Promise<number> => engine.call("study.begin", plan, text);
    const keeper = new Engine();
    try {
      return new Pool(keeper, begin, await begin(keeper));
    } catch (problem) {
      keeper.dispose();
      throw problem;
    }
  }

  private constructor(keeper: Engine, begin: (engine: Engine) => Promise<number>, jobs: number) {
    this.#keeper = keeper;
    this.#begin = begin;
    this.jobs = jobs;
    this.#waiting = Array.from({ length: jobs }, (_, i) => jobs - 1 - i);
  }

  /** How far the study has come, from 0 to 1. */
  get fraction(): number {
    let done = this.finished;
    for (const fraction of this.#fractions.values()) done += fraction;
    return done / this.jobs;
  }

  /** Does the jobs that are left. Resolves when they are done or cancelled. */
  async run(workers: number): Promise<void> {
    const round = ++this.#round;
    this.running = true;
    const helpers = Math.min(workers, this.#waiting.length) - 1;
    this.#helpers.push(...Array.from({ length: helpers }, () => new Engine()));
    // A Worker that dies hands its job back, and the keeper does whatever is left over.
    const helping = this.#helpers.map((engine) =>
      this.#begin(engine)
        .then(() => this.#work(engine, round))
        .catch(() => {})
        .finally(() => engine.dispose()),
    );
    try {
      await this.#work(this.#keeper, round);
      if (this.finished < this.jobs) await Promise.all(helping);
      await this.#work(this.#keeper, round);
    } finally {
      if (round === this.#round) this.cancel();
    }
  }

  /** Stops at once, and keeps what is done. */
  cancel(): void {
    this.#round++;
    this.running = false;
    for (const engine of this.#helpers.splice(0)) engine.dispose();
    this.#waiting.push(...[...this.#fractions.keys()].sort((a, b) => b - a));
    this.#fractions.clear();
  }

  dispose(): void {
    this.cancel();
    this.#keeper.dispose();
  }

  /** The engine that knows every outcome so far. Its calls are answered in order. */
  async gathered(): Promise<Engine> {
    if (this.#fresh.length > 0) await this.#keeper.call("study.gather", { outcomes: this.#fresh.splice(0) });
    return this.#keeper;
  }

  async #work(engine: Engine, round: number): Promise<void> {
    while (round === this.#round) {
      const job = this.#waiting.pop();
      if (job === undefined) return;
      try {
        await this.#do(job, engine, round);
      } catch (problem) {
        if (round === this.#round && this.#fractions.delete(job)) this.#waiting.push(job);
        throw problem;
      }
    }
  }

  async #do(job: number, engine: Engine, round: number): Promise<void> {
    let progress: StudyProgress = { outcome: null, fraction: 0 };
    while (!progress.outcome) {
      this.#fractions.set(job, progress.fraction);
      progress = await engine.call("study.work", { job });
      if (round !== this.#round) return;
    }
    this.#fractions.delete(job);
    this.#fresh.push(progress.outcome);
    this.finished++;
  }
}
