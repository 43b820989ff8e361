/** What a Player exchanges with web/engine, and offers to the page. */

import type { Commands } from "../generated/commands";
import type * as engine from "../generated/engine";
import type { Pin, Readout, Status } from "../generated/engine";
import type * as scene from "../generated/scene";

export type {
  Anatomy,
  Installed,
  Outline as Scenario,
  Pin,
  Readout,
  Score,
  Status,
} from "../generated/engine";
export type { Hit } from "../generated/scene";

/** Go gives a missing field its zero value, so any field of an argument may be left out. */
export type Sparse<T> = T extends unknown[]
  ? T | null
  : T extends object
    ? { [Key in keyof T]?: Sparse<T[Key]> }
    : T;

export type Command = keyof Commands;
export type Args<Name extends Command> = Sparse<Commands[Name]["args"]>;
export type Result<Name extends Command> = Commands[Name]["result"];
/** The commands whose result is a `Value`. */
export type Giving<Value> = { [Name in Command]: Result<Name> extends Value ? Name : never }[Command];

export type Stop = Sparse<engine.Stop>;

/** What is drawn for the moment but never saved. */
export type Look = Sparse<Omit<scene.View, keyof View>>;

/** How a run is looked at. It is plain JSON, so that a link or a lesson can hold it. */
export interface View {
  /** The node in focus, or −1. */
  chosen: number;
  /** Ids of the panels to draw; null means those that suit the problem. */
  panels: string[] | null;
  compare: string[];
  /** Take each step apart, in slow motion. */
  anatomy: boolean;
  /** The parts of the forecast to draw, where the page has one. */
  forecast: string[];
  /** The stretch of x that the estimates show; null means all of it. */
  zoom: [lo: number, hi: number] | null;
  /** Colour the nodes by the Fiedler vector. */
  fiedler: boolean;
}

export type Point = [x: number, y: number];

export interface Change {
  text: string;
  cause: "load" | "revise";
  /** Whatever the caller passed, so that a feature can tell its own changes. */
  source: string | undefined;
}

export interface LoadOptions {
  /** Later calls wait until the run is at `step`, and so cannot cut its way there short. */
  arrives?: boolean;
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
  /** The message of a problem that no longer holds. */
  mended: string;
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
