import { messageOf } from "../ui/messages";
import { type Answer, type Attachment, Crash, Engine } from "./engine";
import type { Args, Command, Result, Status } from "./types";

export interface ConnectionHooks {
  /** Brings a new engine to where the last one was. */
  restore(engine: Engine): Promise<void>;
  settled(status: Status): void;
  /** The engine keeps dying, and the next waits for `retry`. */
  failed(message: string, retry: () => void): void;
  restarted(): void;
}

/** After this many crashes in this many milliseconds, the next start waits for the user. */
const patience = { crashes: 4, time: 20_000 };

/** An engine that is always there: one that dies or is released is replaced, and calls wait for it. */
export class Connection {
  readonly #hooks: ConnectionHooks;
  #engine: Promise<Engine> | undefined;
  #current: Engine | undefined;
  #crashes: number[] = [];
  #retry: (() => void) | undefined;
  #disposed = false;

  constructor(hooks: ConnectionHooks) {
    this.#hooks = hooks;
    this.#engine = Promise.resolve().then(() => this.#connect()); // once the hooks' owner is built
  }

  /** The engine, as soon as there is one. */
  started(): Promise<Engine> {
    this.#engine ??= this.#connect();
    return this.#engine;
  }

  /** Gives the engine's memory back until the next call, unless a call is under way. */
  release(): void {
    if (!this.#current?.idle) return;
    this.#current.dispose();
    this.#engine = undefined;
  }

  /** A call that a crash cuts off is made once more, so only one that causes crashes fails. */
  async request<Name extends Command>(
    name: Name,
    args?: Args<Name>,
    file?: Attachment,
  ): Promise<Answer<Result<Name>>> {
    try {
      return await (await this.started()).request(name, args, file);
    } catch (cause) {
      if (!(cause instanceof Crash)) throw cause;
      return (await this.started()).request(name, args, file);
    }
  }

  /** Tries again now, if the connection is waiting to be told to. */
  retry(): void {
    this.#retry?.();
  }

  dispose(): void {
    this.#disposed = true;
    this.#current?.dispose();
    this.retry();
  }

  async #connect(crash?: Crash): Promise<Engine> {
    for (let last = crash; ; ) {
      if (last && this.#losesPatience()) await this.#askToRetry(last.message);
      if (this.#disposed) throw new DOMException("The player was removed.", "AbortError");
      const engine = new Engine();
      this.#current = engine;
      engine.on("settled", (status) => this.#hooks.settled(status));
      try {
        await this.#hooks.restore(engine);
      } catch (cause) {
        engine.dispose();
        last = new Crash(messageOf(cause));
        continue;
      }
      engine.on("crash", (next) => {
        this.#engine = this.#connect(next);
        this.#engine.catch(() => {}); // it rejects only once disposed
      });
      if (crash) this.#hooks.restarted();
      return engine;
    }
  }

  #losesPatience(): boolean {
    const now = performance.now();
    this.#crashes = [...this.#crashes.filter((time) => now - time < patience.time), now];
    return this.#crashes.length >= patience.crashes;
  }

  async #askToRetry(message: string): Promise<void> {
    if (this.#disposed) return;
    await new Promise<void>((retry) => {
      this.#retry = retry;
      this.#hooks.failed(message, retry);
    });
    this.#crashes = [];
  }
}
