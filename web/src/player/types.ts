/** What a Player exchanges with web/engine, and offers to the page. */

export type Method = "alone" | "fusion" | "diffusion";

/** How a run is looked at. It is plain JSON, so that a link or a lesson can hold it. */
export interface View {
  /** The node in focus, or −1. */
  chosen: number;
  /** Ids of the panels to draw; null means those that suit the problem. */
  panels: string[] | null;
  compare: Method[];
  /** Take each step apart, in slow motion. */
  anatomy: boolean;
}

export type Point = [x: number, y: number];

/** What is drawn for the moment but never saved: more fields of scene.View. */
export interface Look {
  dark?: boolean;
  textScale?: number;
  pointer?: Point;
  sketch?: Point[];
  drag?: { node: number; to: Point; link?: boolean };
}

export interface Scenario {
  title: string;
  description: string;
  family: string;
  seed: number;
  steps: number;
  nodes: number;
  names: string[];
  warnings: string[];
  marks: { step: number; label: string }[];
}

export interface Status {
  step: number;
  playing: boolean;
  /** The step that a seek is on its way to. */
  seeking: number | null;
  /** Why the run stopped by itself. */
  halt: { cause: "end" | "reached" | "diverged" | "failed"; message: string } | null;
}

/** The answer of a command that gives the session a new scenario, whose text comes with it. */
export interface Installed<Detail = unknown> {
  scenario: Scenario;
  status: Status;
  restarted: boolean;
  detail: Detail;
}

export interface Change {
  text: string;
  cause: "load" | "revise";
  /** The run went back to step 0. */
  restarted: boolean;
  /** Whatever the caller passed, so that a feature can tell its own changes. */
  source: string | undefined;
}

/** One learner's numbers: the run itself, a comparison or a pinned run. */
export interface Score {
  name: string;
  step: number;
  worst: number;
  mean: number;
  disagreement: number;
  sent: number;
}

/** The numbers of the chosen node's next update. */
export interface Anatomy {
  node: number;
  a: number;
  b: number;
  /** From 0 to 1; its quarters are sample, residual, innovation and consensus. */
  progress: number;
  sample: { x: number[]; value: number; predicted: number } | null;
  /** Of an observation that is no sample: its number of readings, and the RMS of y − Hf over them. */
  readings: number;
  residual: number;
  innovation: number;
  consensus: number;
  degree: number;
  /** The neighbours that pull hardest. */
  neighbours: { name: string; weight: number; distance: number }[];
}

/** The numbers that go with a picture. */
export interface Readout {
  status: Status;
  /** "" where the error is unknown. */
  errorName: string;
  scores: [Score, ...Score[]];
  anatomy: Anatomy | null;
  panels: { id: string; title: string; shown: boolean }[];
  /** The least height that the picture needs at its width. */
  height: number;
}

export interface Hit {
  panel: string;
  /** −1 for none. */
  node: number;
  link: [number, number] | null;
  /** In the panel's own coordinates. */
  at: Point | null;
  text: string;
}

export interface Stop {
  step?: number;
  error?: number;
}

/** A pinned run. The rest of it is the engine's business. */
export interface Pin {
  name: string;
  /** Without them, a pin shows only its errors. */
  estimates: number[][] | null;
}

export interface LoadOptions {
  /** Take the place of those that are pinned. */
  pins?: Pin[];
  step?: number;
  play?: boolean;
  view?: Partial<View>;
  source?: string;
}

export interface Opening extends LoadOptions {
  text: string | Uint8Array;
}

/** Supplies a scenario to open with, or undefined to leave the choice to the next. */
export type Opener = () => Opening | undefined | Promise<Opening | undefined>;

export interface Problem {
  message: string;
  retry?: () => void;
}

export interface Events {
  /** The text has changed, by any cause. */
  scenario: Change;
  view: View;
  /** The step, or whether the run is playing, seeking or halted, has changed. */
  status: Status;
  /** A picture is on screen. */
  frame: Readout;
  speed: number;
  stop: Stop;
  /** The names of the pinned runs. */
  pins: string[];
  problem: Problem;
  notice: string;
}

/** The public API of `window.hearsay` and of the element. */
export interface Api {
  readonly ready: Promise<void>;
  load(text: string): Promise<void>;
  play(): Promise<void>;
  pause(): Promise<void>;
  seek(step: number): Promise<void>;
  result(): Promise<unknown>;
}
