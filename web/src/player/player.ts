import { messageOf } from "../ui/messages";
import { Connection } from "./connection";
import { Emitter } from "./emitter";
import type { Answer, Attachment, Engine } from "./engine";
import { Pointer, type Tool } from "./pointer";
import { Screen } from "./screen";
import type * as T from "./types";
import { checkedView, defaultView } from "./view";

export interface PlayerEvents {
  /** The text has changed, by any cause. */
  scenario: T.Change;
  view: T.View;
  /** The step, or whether the run is playing, seeking or halted, has changed. */
  status: T.Status;
  /** A picture is on screen. */
  frame: T.Readout;
  speed: number;
  stop: T.Stop;
  /** The names of the pinned runs. */
  pins: string[];
  problem: T.Problem;
  notice: string;
}

/**
 * A run and its picture in a host element.
 *
 * Calls take effect in the order made, awaited or not. A seek that a later seek, load or pause
 * cuts short resolves then, and `result` waits for a seek made before it.
 */
export class Player extends Emitter<PlayerEvents> {
  /** Resolves once the engine runs and the opening scenario, if any, is loaded. */
  readonly ready: Promise<void>;
  text = "";
  scenario: T.Scenario | undefined;
  status: T.Status = { step: 0, playing: false, seeking: null, halt: null };
  view: T.View = defaultView;
  readout: T.Readout | undefined;
  /** A multiple of the usual pace of playback. */
  speed = 1;

  readonly #life = new AbortController();
  readonly #connection: Connection;
  readonly #screen: Screen;
  readonly #pointer: Pointer;
  #queue: Promise<unknown> = Promise.resolve();
  #arrival: Deferred<T.Status> | undefined;
  #stop: T.Stop = {};
  #pins: { name: string }[] = [];

  constructor(host: HTMLElement) {
    super();
    const { signal } = this.#life;
    const problem = (problem: T.Problem): void => this.emit("problem", problem);
    const notice = (text: string): void => this.emit("notice", text);
    this.#connection = new Connection({
      restore: (engine) => this.#restore(engine),
      settled: (status) => this.#update(status),
      restarted: () => notice("The engine stopped and was restarted. Nothing was lost."),
      problem,
    });
    const frame = (format: string, seconds: number) => this.#frame(format, seconds);
    const shown = (readout: T.Readout): void => {
      this.readout = readout;
      this.emit("frame", readout);
    };
    const status = (): T.Status => this.status;
    this.#screen = new Screen(host, { status, frame, shown, problem, notice }, signal);
    const hover = (pointer?: T.Point): void => this.setLook({ pointer });
    const tap = ({ node }: T.Hit): void => {
      if (node >= 0) this.setView({ chosen: node === this.view.chosen ? -1 : node });
    };
    this.#pointer = new Pointer(host, { hit: (at) => this.hit(at), hover, tap }, signal);
    this.ready = this.#connection.started().then(async () => {
      this.#screen.start(); // after the engine, which alone can give a live picture
      await this.#queue;
    });
    this.ready.catch(() => {}); // it rejects only once disposed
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
    this.#connection.retry();
    try {
      await this.#inTurn(() => this.#load(text, options));
    } catch (cause) {
      this.report(cause);
      throw cause;
    }
  }

  /** Changes the text, keeping the play state and, where it can, the step. A refusal is not shown. */
  revise(text: Attachment, source?: string): Promise<T.Installed> {
    return this.edit("revise", {}, text, source);
  }

  /** Like `revise`, through any command that ends in Session.revise. */
  edit<Detail>(name: string, args: object, file?: Attachment, source?: string): Promise<T.Installed<Detail>> {
    return this.#inTurn(async () => {
      const answer = await this.#connection.request<T.Installed<Detail>>(name, args, file);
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
      throw new RangeError(`seek: expected a whole number of steps, 0 or more, but found ${step}`);
    }
    await this.#move("seek", { step });
  }

  /** Goes some steps on or back; in slow motion, some parts of a step. */
  stepBy(steps: number): Promise<void> {
    return this.#move("step", { steps, anatomy: this.view.anatomy });
  }

  /** Goes back to step 0, and plays on if it was playing. */
  restart(): Promise<void> {
    return this.#inTurn(() => this.#control("restart"));
  }

  /** Makes playback pause at a step, or when the worst error falls below a value. */
  stopAt(stop: T.Stop): Promise<void> {
    return this.#inTurn(async () => {
      await this.#control("stop", stop);
      this.#stop = stop;
      this.emit("stop", stop);
    });
  }

  /** What `hearsay run` prints. */
  result(): Promise<unknown> {
    return this.#inTurn(async () => {
      await this.#arrival?.promise;
      return (await this.#connection.request("result")).value;
    });
  }

  /** Runs any command of the engine, in turn. A Go `[]byte` result arrives as a Uint8Array. */
  call<Value>(name: string, args: object = {}, file?: Attachment): Promise<Value> {
    return this.#inTurn(async () => {
      const { value, bytes } = await this.#connection.request<Value>(name, args, file);
      return (value ?? bytes) as Value;
    });
  }

  /** Keeps the run so far as an overlay ("" picks its name), or with `keep` false lets the named one go. */
  async pin(name: string, keep = true): Promise<void> {
    this.#pins = await this.call(keep ? "pin" : "unpin", { name });
    this.emit(
      "pins",
      this.#pins.map((pin) => pin.name),
    );
    this.#redraw();
  }

  /** Changes part of the view. Throws, and changes nothing, if `change` is not a view. */
  setView(change: Partial<T.View>): void {
    const view = { ...this.view, ...checkedView(change) };
    if (view.chosen >= (this.scenario?.nodes ?? Infinity)) view.chosen = -1;
    if (JSON.stringify(view) === JSON.stringify(this.view)) return;
    this.view = view;
    this.emit("view", view);
    this.#redraw();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.emit("speed", speed);
  }

  /** Changes part of the look; `undefined` takes a field away. */
  setLook(change: T.Look): void {
    this.#screen.setLook(change);
  }

  /** The picture on screen, as the arguments that Session.picture takes. */
  get picture(): { view: T.Look; compare: T.Method[]; anatomy: boolean } {
    const { chosen, panels, compare, anatomy } = this.view;
    const view = { ...this.#screen.look, chosen, panels };
    return { view, compare, anatomy };
  }

  /** What lies at a position in the host. */
  async hit(at: T.Point): Promise<T.Hit> {
    return (await this.#connection.request<T.Hit>("hit", { ...this.picture, at })).value;
  }

  /** Offers each press on the picture to a tool. Returns the function that removes it. */
  addTool(tool: Tool): () => void {
    return this.#pointer.addTool(tool);
  }

  /** Tells the listeners of "problem". */
  report(problem: unknown): void {
    if (!this.#life.signal.aborted) this.emit("problem", { message: messageOf(problem) });
  }

  /** Lets work go on unawaited, and reports its error if it has one. */
  attempt(work: Promise<unknown>): void {
    work.catch((problem: unknown) => this.report(problem));
  }

  /** Ends the Worker, the stage and every listener. Unanswered calls reject. */
  dispose(): void {
    this.#life.abort();
    this.#connection.dispose();
    this.#arrive(this.status);
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #load(text: Attachment, { step, play, view, source }: T.LoadOptions): Promise<void> {
    if (typeof text !== "string" && !ArrayBuffer.isView(text)) {
      throw new TypeError("load: expected the text of a scenario; use JSON.stringify on an object");
    }
    const wanted = { ...defaultView, ...checkedView(view ?? {}) };
    const answer = await this.#connection.request<T.Installed>("load", { step, play }, text);
    this.#stop = {};
    this.emit("stop", {});
    this.#install(answer, "load", source, wanted);
  }

  #install(answer: Answer<T.Installed>, cause: T.Change["cause"], source?: string, view = {}): void {
    const { scenario, status, restarted } = answer.value;
    this.text = new TextDecoder().decode(answer.bytes ?? undefined);
    this.scenario = scenario;
    this.#arrive(status);
    this.status = { ...status, halt: null };
    this.setView(view);
    this.emit("scenario", { text: this.text, cause, restarted, source });
    this.emit("status", this.status);
    this.#update(status);
    this.#redraw();
  }

  async #control(name: string, args?: object): Promise<void> {
    this.#update((await this.#connection.request<T.Status>(name, args)).value);
  }

  async #move(name: string, args: object): Promise<void> {
    // The array lets the queue go on while this caller waits for the arrival.
    const [arrival] = await this.#inTurn(async () => {
      const { value } = await this.#connection.request<T.Status>(name, args);
      this.#arrive({ ...value, halt: null });
      this.#update(value);
      this.#redraw();
      return [this.#arrival?.promise ?? value];
    });
    const { halt } = await arrival;
    this.#life.signal.throwIfAborted();
    if (halt?.cause === "diverged") throw new Error(halt.message);
  }

  #arrive(status: T.Status): void {
    this.#arrival?.resolve(status);
    this.#arrival = undefined;
  }

  /** Takes in the engine's status, which always arrives in the order that it was made. */
  #update(status: T.Status, drawn = false): void {
    const before = this.status;
    this.status = status;
    if (status.seeking === null) this.#arrive(status);
    else this.#arrival ??= deferred();
    if (JSON.stringify(status) === JSON.stringify(before)) return;
    this.emit("status", status);
    if (status.halt && status.halt.message !== before.halt?.message) {
      if (status.halt.cause === "diverged") this.report(status.halt.message);
      else if (status.halt.cause === "reached") this.emit("notice", status.halt.message);
    }
    if (!drawn) this.#redraw();
  }

  #redraw(): void {
    if (this.status.seeking === null) this.#screen.redraw();
    else this.#screen.redrawLater();
  }

  async #frame(format: string, seconds: number): Promise<Answer<T.Readout>> {
    const args = { ...this.picture, format, seconds, speed: this.speed };
    const answer = await this.#connection.request<T.Readout>("frame", args);
    this.#update(answer.value.status, true);
    return answer;
  }

  async #restore(engine: Engine): Promise<void> {
    const { step, seeking, playing } = this.status;
    const place = { step: seeking ?? step, play: playing };
    if (!this.scenario) return void (await engine.call("pause"));
    const state = { ...place, stop: this.#stop, pins: this.#pins };
    this.#update(await engine.call<T.Status>("restore", state, this.text));
    this.#redraw();
  }
}

interface Deferred<Value> {
  promise: Promise<Value>;
  resolve(value: Value): void;
}

function deferred<Value>(): Deferred<Value> {
  let resolve: Deferred<Value>["resolve"] = () => {};
  const promise = new Promise<Value>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
