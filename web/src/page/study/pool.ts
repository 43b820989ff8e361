/** Shares the jobs of a study among several engines, each in a Worker. */
import type { StudyProgress, StudySize } from "../../generated/engine";
import type { Figure } from "../../generated/scene";
import type { Outcome, Plan } from "../../generated/study";
import type { Sparse } from "../../player";
import { Engine } from "../../player/engine";

export interface Study {
  pool: Pool;
  kind: "ensemble" | "sweep";
  /** Of the scenario when the study began. */
  title: string;
  workers: number;
  figure: Sparse<Figure>;
}

export class Pool {
  readonly runs: number;
  /** The runs, and then any forecasts. */
  readonly jobs: number;
  readonly plan: Plan;
  readonly text: string;
  /** Of the jobs that are done, in the order that they ended. */
  readonly outcomes: Outcome[];
  running = false;

  /** Does jobs like the others, but outlives them: it keeps the outcomes and draws them. */
  readonly #keeper: Engine;
  readonly #fractions = new Map<number, number>();
  readonly #waiting: number[];
  readonly #helpers: Engine[] = [];
  /** How many of the outcomes the keeper has been told. */
  #told = 0;
  #round = 0;

  /** Rejects if the engine refuses the plan. `done` has any outcomes that are known already. */
  static async open(plan: Plan, text: string, done: Outcome[] = []): Promise<Pool> {
    const keeper = new Engine();
    try {
      return new Pool(keeper, plan, text, await keeper.call("study.begin", plan, text), done);
    } catch (problem) {
      keeper.dispose();
      throw problem;
    }
  }

  private constructor(keeper: Engine, plan: Plan, text: string, { runs, jobs }: StudySize, done: Outcome[]) {
    this.#keeper = keeper;
    this.plan = plan;
    this.text = text;
    this.runs = runs;
    this.jobs = jobs;
    this.outcomes = [...done];
    const known = new Set(done.map(({ job }) => job));
    this.#waiting = Array.from({ length: jobs }, (_, i) => jobs - 1 - i).filter((job) => !known.has(job));
  }

  get finished(): number {
    return this.outcomes.length;
  }

  get finishedRuns(): number {
    return this.outcomes.filter(({ job }) => job < this.runs).length;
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
      engine
        .call("study.begin", this.plan, this.text)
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
    const outcomes = this.outcomes.slice(this.#told);
    this.#told = this.outcomes.length;
    if (outcomes.length > 0) await this.#keeper.call("study.gather", { outcomes });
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
    this.outcomes.push(progress.outcome);
  }
}
