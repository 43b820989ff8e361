import { type Deferred, deferred } from "../ui/deferred";
import { messageOf } from "../ui/messages";
import { Connection } from "./connection";
import { Emitter } from "./emitter";
import type { Answer, Attachment, Engine } from "./engine";
import type * as T from "./types";
import { checkedView, defaultView } from "./view";

/**
 * The half of a Player that commands the engine, and that remembers enough to replace it.
 *
 * Calls take effect in the order made, awaited or not. A seek that a later seek, load or pause
 * cuts short resolves then, and `result` waits for a seek made before it.
 */
export abstract class Run extends Emitter<T.Events> {
  /** Resolves once the engine runs and the opening scenario, if any, is loaded. */
  readonly ready: Promise<void>;
  text = "";
  scenario: T.Scenario | undefined;
  status: T.Status = { step: 0, playing: false, seeking: null, halt: null };
  view: T.View = defaultView;
  pins: T.Pin[] = [];

  protected readonly life = new AbortController();
  protected readonly connection = new Connection({
    restore: (engine) => this.#restore(engine),
    settled: (status) => this.#moved(status),
    restarted: () => this.emit("notice", "The engine stopped and was restarted. Nothing was lost."),
    failed: (message, retry) => {
      // Going on to the same goal would most likely end the same way.
      this.update({ ...this.status, playing: false, seeking: null, halt: { cause: "failed", message } });
      this.emit("problem", { message, retry });
    },
  });

  #queue: Promise<unknown> = Promise.resolve();
  #arrival: Deferred<T.Status> | undefined;
  #stop: T.Stop = {};

  constructor() {
    super();
    this.ready = this.connection.started().then(async () => {
      await this.#queue;
    });
    this.ready.catch(() => {}); // it rejects only once disposed
  }

  /** Called whenever the picture is out of date. */
  protected abstract redraw(): void;

  /** The step that the run is at, or that a seek is on its way to. */
  get target(): number {
    return this.status.seeking ?? this.status.step;
  }

  /** The public API, and nothing else. */
  get api(): T.Api {
    return {
      ready: this.ready,
      load: (text) => this.load(text),
      play: () => this.play(),
      pause: () => this.pause(),
      seek: (step) => this.seek(step),
      result: () => this.result(),
    };
  }

  /** Loads the first scenario on offer that the engine accepts. Later calls wait for it. */
  open(...openers: T.Opener[]): Promise<void> {
    return this.#inTurn(async () => {
      for (const opener of openers) {
        try {
          const opening = await opener();
          if (opening) return await this.#load(opening.text, opening);
        } catch (cause) {
          this.report(cause);
        }
      }
    });
  }

  /** Starts a new run, paused at step 0 unless told. A refusal is shown, and keeps the old run. */
  async load(text: Attachment, options: T.LoadOptions = {}): Promise<void> {
    this.connection.retry();
    try {
      await this.#inTurn(() => this.#load(text, options));
    } catch (cause) {
      this.report(cause);
      throw cause;
    }
  }

  /** Changes the text, keeping the play state and the step. A refusal is not shown. */
  revise(text: Attachment, source?: string): Promise<T.Installed> {
    return this.edit("revise", {}, text, source);
  }

  /** Like `revise`, through any command that changes the scenario. */
  edit<Name extends T.Giving<T.Installed>>(
    name: Name,
    args: T.Args<Name>,
    file?: Attachment,
    source?: string,
  ): Promise<T.Installed> {
    return this.#inTurn(async () => {
      const answer = await this.connection.request(name, args, file);
      this.#install(answer, "revise", source);
      return answer.value;
    });
  }

  /** Plays on, or from the start once the run has ended. */
  play(): Promise<void> {
    return this.#inTurn(() => this.#control("play"));
  }

  pause(): Promise<void> {
    return this.#inTurn(() => this.#control("pause"));
  }

  /** Goes to a step and pauses there. Rejects if the run diverges on the way. */
  async seek(step: number): Promise<void> {
    if (!Number.isSafeInteger(step) || step < 0) {
      const found = typeof step === "string" ? `the text "${step}"` : step;
      throw new RangeError(`seek: expected a whole number of steps, 0 or more, but found ${found}`);
    }
    await this.#move("seek", { step });
  }

  /** Like `seek`, for a step that the run may be meant to diverge before. The player says why it did. */
  async seekOrDiverge(step: number): Promise<void> {
    await this.seek(step).catch((cause: unknown) => {
      if (this.status.halt?.cause !== "diverged") throw cause;
    });
  }

  /** Goes some steps on or back; in slow motion, some parts of a step. */
  stepBy(steps: number): Promise<void> {
    return this.#move("step", { steps, anatomy: this.view.anatomy });
  }

  /** Goes back to step 0, and plays on if it was playing. */
  restart(): Promise<void> {
    return this.#move("restart", {});
  }

  /** Makes playback pause at a step, or when the worst error falls below a value. */
  stopAt(stop: T.Stop): Promise<void> {
    return this.#inTurn(async () => {
      await this.#control("stop", stop);
      this.#setStop(stop);
    });
  }

  /** What `hearsay run` prints. */
  result(): Promise<unknown> {
    return this.#inTurn(async () => {
      await this.#arrival?.promise;
      const { value } = await this.connection.request("result");
      if (!this.#arrival) return value;
      await this.#arrival.promise; // a new engine took over, and had yet to catch up
      return (await this.connection.request("result")).value;
    });
  }

  /** Runs any command of the engine, in turn. A Go `[]byte` result arrives as a Uint8Array. */
  call<Name extends T.Command>(name: Name, args?: T.Args<Name>, file?: Attachment): Promise<T.Result<Name>> {
    return this.#inTurn(async () => {
      const { value, bytes } = await this.connection.request(name, args, file);
      return (value ?? bytes) as T.Result<Name>;
    });
  }

  /** Keeps the run so far as an overlay ("" picks its name), or with `keep` false lets the named one go. */
  async pin(name: string, keep = true): Promise<void> {
    this.#pinned(await this.call(keep ? "pin" : "unpin", { name }));
  }

  /** Puts runs that were pinned earlier in place of those that are pinned now. */
  setPins(pins: T.Pin[]): Promise<void> {
    return this.#inTurn(() => this.#repin(pins));
  }

  /** Changes part of the view. Throws, and changes nothing, if `change` is not a view. */
  setView(change: Partial<T.View>): void {
    const view = { ...this.view, ...checkedView(change) };
    if (view.chosen >= (this.scenario?.nodes ?? Infinity)) view.chosen = -1;
    if (JSON.stringify(view) === JSON.stringify(this.view)) return;
    if (String(view.compare) !== String(this.view.compare)) this.attempt(this.#inTurn(() => this.#compare()));
    this.view = view;
    this.emit("view", view);
    this.redraw();
  }

  /** Tells the listeners of "problem". */
  report(problem: unknown): void {
    const toldAlready = this.status.halt?.message === messageOf(problem);
    if (!toldAlready && !this.life.signal.aborted) this.emit("problem", { message: messageOf(problem) });
  }

  /** Takes back a problem that was reported, once it is put right. */
  withdraw(problem: unknown): void {
    this.emit("mended", messageOf(problem));
  }

  /** Lets work go on unawaited, and reports its error if it has one. */
  attempt(work: Promise<unknown>): void {
    work.catch((problem: unknown) => this.report(problem));
  }

  /** Ends the Worker, the stage and every listener. Unanswered calls reject. */
  dispose(): void {
    this.life.abort();
    this.connection.dispose();
    this.#arrive(this.status);
  }

  /** Takes in the engine's status, which always arrives in the order that it was made. */
  protected update(status: T.Status): void {
    const before = this.status;
    this.status = status;
    if (status.seeking === null) this.#arrive(status);
    else this.#arrival ??= deferred();
    if (JSON.stringify(status) === JSON.stringify(before)) return;
    this.emit("status", status);
    const { halt } = status;
    if (halt?.message === before.halt?.message) return;
    if (halt?.cause === "diverged") this.emit("problem", { message: halt.message });
    if (halt?.cause === "reached") this.emit("notice", halt.message);
  }

  #moved(status: T.Status): void {
    this.update(status);
    this.redraw();
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #load(text: Attachment, { step, play, view, pins, source, arrives }: T.LoadOptions): Promise<void> {
    if (typeof text !== "string" && !ArrayBuffer.isView(text)) {
      throw new TypeError("load: expected the text of a scenario; use JSON.stringify on an object");
    }
    const wanted = { ...defaultView, ...checkedView(view ?? {}) };
    const answer = await this.connection.request("load", { step, play, compare: wanted.compare }, text);
    this.#setStop({});
    this.#install(answer, "load", source, wanted);
    if (pins) await this.#repin(pins);
    if (arrives) await this.#arrival?.promise;
  }

  async #compare(): Promise<void> {
    if (this.scenario) await this.#control("compare", { compare: this.view.compare });
  }

  async #repin(pins: T.Pin[]): Promise<void> {
    await this.connection.request("repin", { pins });
    this.#pinned(pins);
  }

  #pinned(pins: T.Pin[]): void {
    this.pins = pins;
    const names = pins.map((pin) => pin.name);
    this.emit("pins", names);
    this.redraw();
  }

  #install(answer: Answer<T.Installed>, cause: T.Change["cause"], source?: string, view = {}): void {
    const { scenario, status } = answer.value;
    this.text = new TextDecoder().decode(answer.bytes ?? undefined);
    this.scenario = scenario;
    // A halt is announced last, since a new scenario clears the messages of the old.
    this.status = { ...status, halt: null };
    if (cause === "load") this.#arrive(this.status);
    this.setView(view);
    this.emit("scenario", { text: this.text, cause, source });
    this.emit("status", this.status);
    this.#moved(status);
  }

  #setStop(stop: T.Stop): void {
    this.#stop = stop;
    this.emit("stop", stop);
  }

  async #control<Name extends T.Giving<T.Status>>(name: Name, args?: T.Args<Name>): Promise<void> {
    this.#moved((await this.connection.request(name, args)).value);
  }

  async #move<Name extends T.Giving<T.Status>>(name: Name, args: T.Args<Name>): Promise<void> {
    // The array lets the queue go on while this caller waits for the arrival.
    const [arrival] = await this.#inTurn(async () => {
      const { value } = await this.connection.request(name, args);
      this.#arrive({ ...value, halt: null });
      this.#moved(value);
      return [this.#arrival?.promise ?? value];
    });
    const { halt } = await arrival;
    this.life.signal.throwIfAborted();
    if (halt?.cause === "diverged" || halt?.cause === "failed") throw new Error(halt.message);
  }

  #arrive(status: T.Status): void {
    this.#arrival?.resolve(status);
    this.#arrival = undefined;
  }

  async #restore(engine: Engine): Promise<void> {
    if (!this.scenario) return void (await engine.call("pause"));
    const { target: step, pins, view } = this;
    const saved = { step, play: this.status.playing, stop: this.#stop, pins, compare: view.compare };
    this.#moved(await engine.call("restore", saved, this.text));
  }
}
