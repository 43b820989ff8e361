/** Keeps the player's forecast in step with its scenario, from a Worker of its own. */
import type { Answers } from "../../generated/forecast";
import type { Player } from "../../player";
import { Engine } from "../../player/engine";
import { messageOf } from "../../ui/messages";

export type Report =
  | { state: "working"; step: number }
  | { state: "done"; answers: Answers }
  | { state: "none"; reason: string }
  | { state: "off" };

/** Milliseconds without a change before work starts, so that dragging a slider starts it only once. */
const settle = 300;

export class Follower {
  readonly #player: Player;
  readonly #report: (report: Report) => void;
  #engine: Engine | undefined;
  #timer: number | undefined;
  #busy = false;
  #target = 0;
  #listening = false;
  /** The last question that was answered in full for this scenario, or "refused" for all of them. */
  #answered: string | undefined;

  constructor(player: Player, report: (report: Report) => void) {
    this.#player = player;
    this.#report = report;
    player.on("scenario", () => {
      this.#end();
      this.#answered = undefined;
      report({ state: "working", step: 0 });
    });
    // The picture comes first, and a seek has the processor to itself.
    player.on("frame", ({ status }) => {
      if (status.seeking === null) this.#resume();
    });
  }

  /** Asks at which step the error falls to `target`; 0 leaves the choice to the engine. */
  aim(target: number): void {
    this.#target = target;
    this.#resume();
  }

  /** While someone may ask more, a finished forecast keeps its Worker, and need not be made again. */
  listen(listening: boolean): void {
    this.#listening = listening;
    this.#rest();
    this.#resume();
  }

  get #question(): { parts: string[]; node: number; target: number } {
    const { forecast, chosen } = this.#player.view;
    const parts = forecast.filter((part) => part === "band" || part === "mode");
    return { parts, node: parts.includes("band") ? Math.max(chosen, 0) : 0, target: this.#target };
  }

  #resume(): void {
    if (!this.#answered && !this.#listening && this.#player.view.forecast.length === 0) {
      this.#end(); // nobody would see it
      this.#report({ state: "off" });
      return;
    }
    if (this.#busy || !this.#player.scenario) return;
    if (this.#answered === "refused" || this.#answered === JSON.stringify(this.#question)) return;
    this.#busy = true;
    this.#timer = self.setTimeout(() => void this.#work(), this.#engine ? 0 : settle);
  }

  async #work(): Promise<void> {
    if (this.#player.status.seeking !== null) {
      this.#busy = false; // the frame that ends the seek resumes the work
      return;
    }
    const begun = this.#engine;
    const engine = begun ?? new Engine();
    this.#engine = engine;
    try {
      if (!begun) await engine.call("forecast.begin", {}, this.#player.text);
      await this.#deliver(engine);
    } catch (cause) {
      if (this.#engine !== engine) return;
      this.#end();
      this.#answered = "refused";
      this.#report({ state: "none", reason: messageOf(cause) });
      this.#player.attempt(this.#player.showForecast(null));
    }
  }

  async #deliver(engine: Engine): Promise<void> {
    for (let asked = "", firstBand = 0; this.#engine === engine; ) {
      if (this.#player.status.seeking !== null) await this.#player.lull.next();
      if (this.#engine !== engine) return;
      const question = this.#question;
      if (asked !== JSON.stringify(question)) [asked, firstBand] = [JSON.stringify(question), 0];
      const { value, bytes } = await engine.request("forecast.work", { ...question, firstBand });
      await this.#player.showForecast(bytes);
      if (this.#engine !== engine) return;
      firstBand = value.nextBand;
      if (!value.answers) {
        if (!this.#answered) this.#report({ state: "working", step: value.step });
        continue;
      }
      this.#report({ state: "done", answers: value.answers });
      this.#answered = asked;
      this.#busy = false;
      this.#rest();
      return this.#resume();
    }
  }

  #rest(): void {
    if (!this.#busy && !this.#listening && !this.#player.view.forecast.includes("band")) this.#end();
  }

  #end(): void {
    clearTimeout(this.#timer);
    this.#engine?.dispose();
    this.#engine = undefined;
    this.#busy = false;
  }
}
