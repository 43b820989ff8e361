import type { Status } from "./types";

/** Milliseconds without a seek that make a lull, and the longest wait for one. */
const calm = 300;
const patience = 5000;

/** Tells background work when to start, so that a seek has the processor to itself. */
export class Lull {
  #seeking = false;
  #changedAt = 0;

  note({ seeking }: Status): void {
    if (this.#seeking !== (seeking !== null)) this.#changedAt = performance.now();
    this.#seeking = seeking !== null;
  }

  /** Resolves once no seek has run for a moment since the call, or after a few seconds at the latest. */
  async next(): Promise<void> {
    const began = performance.now();
    do await new Promise((resolve) => setTimeout(resolve, calm));
    while (this.#disturbed() && performance.now() - began < patience);
  }

  #disturbed(): boolean {
    return this.#seeking || performance.now() - this.#changedAt < calm;
  }
}
