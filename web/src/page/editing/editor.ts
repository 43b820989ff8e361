import type { Installed, Player } from "../../player";
import type { Attachment } from "../../player/engine";
import type { Operation } from "./types";

/** Starts the name of a gesture, such as a slider drag, whose changes count as one edit. */
export const gesturePrefix = "gesture ";

let gestures = 0;

export function newGesture(): string {
  return `${gesturePrefix}${++gestures}`;
}

/** Milliseconds that a slider waits for its last value to be drawn before it sends the next. */
const longestWait = 250;

/** Sends operations to the engine, and tells the user what else they changed. */
export class Editor {
  /** Changes of gains and noise hold from the current step on, as events. */
  fromNow = false;
  protected readonly player: Player;
  readonly #tell: (notice: string) => void;
  #waiting: { gesture: string; operation: Operation; done: Promise<void> } | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(player: Player, tell: (notice: string) => void) {
    this.player = player;
    this.#tell = tell;
  }

  /** Rejects with the engine's refusal, which leaves the scenario as it was. */
  async apply(operation: Operation, gesture?: string, file?: Attachment): Promise<void> {
    const args = { ...operation, gesture, fromNow: this.fromNow };
    this.announce(await this.player.edit("edit", args, file, gesture));
  }

  protected announce({ notices }: Installed): void {
    if (notices) this.#tell(notices.join(" "));
  }

  /** Like `apply`, but takes the place of an operation of the same gesture that is still waiting. */
  follow(operation: Operation, gesture: string): Promise<void> {
    if (this.#waiting?.gesture === gesture) return Object.assign(this.#waiting, { operation }).done;
    const send = (): Promise<void> => {
      if (this.#waiting === waiting) this.#waiting = undefined;
      return this.apply(waiting.operation, gesture);
    };
    const waiting = { gesture, operation, done: this.#turn.then(send) };
    this.#waiting = waiting;
    this.#turn = waiting.done.then(
      () => this.#drawn(),
      () => {},
    );
    return waiting.done;
  }

  /** Each change starts the run anew, so one that came too soon would keep the last from being seen. */
  async #drawn(): Promise<void> {
    const { player } = this;
    if (player.status.seeking === null) return;
    let forget = (): void => {};
    await new Promise<void>((resolve) => {
      forget = player.on("frame", ({ status }) => status.seeking === null && resolve());
      setTimeout(resolve, longestWait);
    });
    forget();
  }
}
