import { Stage } from "../stage/stage";
import { messageOf } from "../ui/messages";
import { type Answer, Crash } from "./engine";
import type { Look, Problem, Readout, Status } from "./types";

export interface ScreenHooks {
  status(): Status;
  /** Asks for the next picture, and lets playback move on by this many seconds. */
  frame(format: string, seconds: number): Promise<Answer<Readout>>;
  shown(readout: Readout): void;
  problem(problem: Problem): void;
  notice(text: string): void;
}

/** Milliseconds between pictures during a seek, which should have the processor to itself. */
const seekInterval = 500;
/** Milliseconds between the beats of a common display. */
const beat = 16;
/** Playback does not leap over a longer gap, in seconds, such as the time in a hidden tab. */
const longestGap = 0.5;

/** Keeps the stage up to date. It asks for a picture only once the last one is on screen. */
export class Screen {
  readonly #host: HTMLElement;
  readonly #hooks: ScreenHooks;
  readonly #signal: AbortSignal;
  readonly #dark = matchMedia("(prefers-color-scheme: dark)");
  readonly #still = matchMedia("(prefers-reduced-motion: reduce)");
  #stage: Stage;
  /** Whether this stage has started Ebiten, or has found that it cannot run here. */
  #painter: "unstarted" | "started" | "impossible" = "unstarted";
  #away = false;
  #look: Look = {};
  #stale = false;
  #drawing = false;
  #timer: number | undefined;
  #playedAt: number | undefined;
  #restedAt = Infinity;
  #clock = 0;

  constructor(host: HTMLElement, signal: AbortSignal, hooks: ScreenHooks) {
    this.#host = host;
    this.#hooks = hooks;
    this.#signal = signal;
    const onChange = (): void => this.redraw();
    this.#stage = this.#newStage();
    for (const query of [this.#dark, this.#still]) {
      query.addEventListener("change", onChange, { signal });
    }
    signal.addEventListener("abort", () => this.#stage.destroy());
  }

  /** Fetches the stage's binary. Until it runs, pictures are SVG. */
  start(): void {
    if (this.#signal.aborted || this.#away || this.#painter !== "unstarted") return;
    this.#painter = "started";
    this.#stage.start().catch((cause: unknown) => {
      this.#painter = "unstarted";
      const message = `The fast painter did not load, so a slower one is drawing: ${messageOf(cause)}`;
      if (!this.#signal.aborted) this.#hooks.problem({ message, retry: () => this.start() });
    });
  }

  /** While the screen is away, `start` does nothing. */
  setAway(away: boolean): void {
    this.#away = away;
  }

  /** If the screen is away, gives back Ebiten and its WebGL context, and leaves the picture as SVG. */
  async release(): Promise<void> {
    if (this.#painter !== "started") return;
    const { bytes } = await this.#hooks.frame("svg", 0);
    if (!this.#away || this.#signal.aborted) return;
    this.#stage.destroy();
    this.#stage = this.#newStage();
    this.#painter = "unstarted";
    if (bytes) await this.#stage.show(new TextDecoder().decode(bytes));
  }

  /** The fields of scene.View that depend on this screen. */
  get look(): Look & { width: number; height: number; reducedMotion: boolean; clock: number } {
    const { width, height } = this.#stage;
    const dark = this.#look.dark ?? this.#dark.matches;
    const reducedMotion = this.#still.matches;
    return { ...this.#look, width, height, dark, reducedMotion, clock: this.#clock };
  }

  setLook(change: Look): void {
    const look = { ...this.#look, ...change };
    if (JSON.stringify(look) === JSON.stringify(this.#look)) return;
    this.#look = structuredClone(look);
    this.redraw();
  }

  /** Draws soon, and goes on drawing for as long as the run moves. */
  redraw(): void {
    this.#stale = true;
    if (!this.#drawing) void this.#draw();
  }

  /** Draws after a while, so that a short seek is drawn only when it ends. */
  redrawLater(): void {
    this.#timer ??= self.setTimeout(() => this.redraw(), seekInterval);
  }

  #newStage(): Stage {
    const onNotice = (text: string): void => {
      this.#painter = "impossible";
      this.#hooks.notice(text);
    };
    return new Stage(this.#host, { onChange: () => this.redraw(), onNotice });
  }

  async #draw(): Promise<void> {
    this.#drawing = true;
    for (let first = true; this.#stale; first = false) {
      // A picture that answers an input does not wait for the display's next beat.
      const rested = first && performance.now() - this.#restedAt > beat && !document.hidden;
      await (rested ? undefined : new Promise(requestAnimationFrame));
      if (this.#signal.aborted) return;
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.#stale = false;
      try {
        await this.#drawOnce();
      } catch (cause) {
        // The engine that replaces a crashed one asks for a new picture by itself.
        const expected = cause instanceof Crash || this.#signal.aborted;
        if (!expected) this.#hooks.problem({ message: messageOf(cause) });
        continue;
      }
      const { playing, seeking } = this.#hooks.status();
      if (seeking !== null) this.redrawLater();
      else this.#stale ||= playing;
    }
    this.#playedAt = undefined;
    this.#restedAt = performance.now();
    this.#drawing = false;
  }

  async #drawOnce(): Promise<void> {
    const now = performance.now();
    const { playing } = this.#hooks.status();
    const seconds = playing ? Math.min((now - (this.#playedAt ?? now)) / 1000, longestGap) : 0;
    this.#playedAt = now;
    this.#clock += seconds;
    const { format } = this.#stage;
    const { value: readout, bytes } = await this.#hooks.frame(format, seconds);
    if (!bytes || this.#signal.aborted) return;
    this.#host.style.setProperty("--least-height", `${readout.height}px`);
    await this.#stage.show(format === "svg" ? new TextDecoder().decode(bytes) : bytes);
    this.#hooks.shown(readout);
  }
}
