/** What `hearsay run` prints. */
export interface HearsayResult {
  step: number;
  /** The x values, or [x, y] pairs; null for vectors. */
  grid: number[] | [number, number][] | null;
  truth: number[] | null;
  /** One row for each node: its values on the grid, or its vector. */
  estimates: number[][];
  /** One entry for each node; null where the error is unknown. */
  errors: Record<"rms" | "max" | "norm", number[] | null>;
}

/** The methods of `<hearsay-player>`, and of `window.hearsay` on the full page. */
export interface HearsayApi {
  /** Resolves once the player runs, which an element does when it nears the viewport or a method is called. */
  readonly ready: Promise<void>;
  /** Replaces the run, paused at step 0. A bad scenario rejects with the reason and keeps the old run. */
  load(text: string): Promise<void>;
  play(): Promise<void>;
  pause(): Promise<void>;
  /** Resolves paused at that step. */
  seek(step: number): Promise<void>;
  result(): Promise<HearsayResult>;
}

export interface HearsayPlayerElement extends HTMLElement, HearsayApi {
  /** Reflects the attribute: "" for the scenario's own knobs, paths of settings apart by spaces, or null for none. */
  knobs: string | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "hearsay-player": HearsayPlayerElement;
  }
}
