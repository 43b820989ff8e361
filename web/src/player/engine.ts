import { engineModule, startWorker } from "../delivery/assets";
import type { Failure, Reply, Status } from "../generated/engine";
import type { Error as Place } from "../generated/field";
import type { Bytes, FromWorker, ToWorker } from "../worker/protocol";
import { Emitter } from "./emitter";
import type { Args, Command, Result } from "./types";

export type { Place };

/** The engine declined a command, and is as it was before. */
export class Refusal extends Error {
  readonly place: Place | undefined;
  /** A graph lacks nodes whose data goes by name. */
  readonly unmatched: boolean;

  constructor({ message, place, unmatched = false }: Failure) {
    super(message);
    this.place = place;
    this.unmatched = unmatched;
  }
}

/** The engine is gone, and its session with it. */
export class Crash extends Error {}

export interface Answer<Value> {
  value: Value;
  bytes: Bytes | null;
}

/** A file for a command: text is sent as UTF-8. */
export type Attachment = string | Uint8Array;

interface Waiter {
  resolve(answer: Answer<unknown>): void;
  reject(error: Error): void;
}

/** One engine in a Worker of its own. Calls are answered in order. */
export class Engine extends Emitter<{ settled: Status; crash: Crash }> {
  readonly #waiting = new Map<number, Waiter>();
  readonly #life = new AbortController();
  readonly #worker: Promise<Worker>;
  #calls = 0;

  constructor() {
    super();
    this.#worker = this.#start();
    this.#worker.catch((cause: Error) => this.#crash(cause.message));
  }

  /** It lives, and has answered every call. */
  get idle(): boolean {
    return !this.#life.signal.aborted && this.#waiting.size === 0;
  }

  /** Runs a command of web/engine. A Go `[]byte` result arrives as a Uint8Array. */
  async call<Name extends Command>(name: Name, args?: Args<Name>, file?: Attachment): Promise<Result<Name>> {
    const { value, bytes } = await this.request(name, args, file);
    return (value ?? bytes) as Result<Name>;
  }

  /** Like `call`, for a command that answers with both a value and bytes. */
  request<Name extends Command>(
    name: Name,
    args?: Args<Name>,
    file?: Attachment,
  ): Promise<Answer<Result<Name>>> {
    return new Promise((resolve, reject) => {
      this.#life.signal.throwIfAborted();
      const id = this.#calls++;
      const bytes = typeof file === "string" ? new TextEncoder().encode(file) : (file as Bytes);
      const message: ToWorker = { kind: "call", id, name, args: JSON.stringify(args ?? {}), file: bytes };
      this.#waiting.set(id, { resolve, reject } as Waiter);
      this.#worker.then(
        (worker) => worker.postMessage(message),
        () => {},
      );
    });
  }

  /** Ends the Worker. Unanswered calls reject with an AbortError. */
  dispose(): void {
    this.#life.abort();
    this.#rejectAll();
  }

  async #start(): Promise<Worker> {
    const module = await engineModule();
    const worker = await startWorker();
    const { signal } = this.#life;
    if (signal.aborted) worker.terminate();
    signal.addEventListener("abort", () => worker.terminate());
    worker.onerror = (event: ErrorEvent): void => {
      event.preventDefault();
      this.#crash(event.message || "its script did not load");
    };
    return new Promise((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
        if (data.kind === "started") resolve(worker);
        this.#receive(data);
      };
      worker.postMessage({ kind: "start", module } satisfies ToWorker);
    });
  }

  #receive(message: FromWorker): void {
    if (message.kind === "started") this.#watch(message.lock);
    else if (message.kind === "crashed") this.#crash(message.message);
    else {
      const { value, failure }: Reply = JSON.parse(message.reply);
      if (failure?.crashed) this.#crash(failure.message);
      else if (message.kind === "settled") this.emit("settled", value as Status);
      else {
        const waiter = this.#waiting.get(message.id);
        this.#waiting.delete(message.id);
        if (failure) waiter?.reject(new Refusal(failure));
        else waiter?.resolve({ value, bytes: message.bytes });
      }
    }
  }

  #watch(lock: string | undefined): void {
    if (lock === undefined) return;
    const died = (): void => this.#crash("its Worker was ended");
    navigator.locks.request(lock, { signal: this.#life.signal }, died).catch(() => {});
  }

  #crash(reason: string): void {
    if (this.#life.signal.aborted) return;
    const crash = new Crash(`The engine stopped: ${reason}`);
    this.#life.abort(crash);
    this.emit("crash", crash);
    this.#rejectAll();
  }

  #rejectAll(): void {
    for (const waiter of this.#waiting.values()) waiter.reject(this.#life.signal.reason);
    this.#waiting.clear();
  }
}
