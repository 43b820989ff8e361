/** What the page exchanges with core/author/edit. */

import type { Point } from "../../player/types";

export type Link = [i: number, j: number];

/** An edit.Operation. */
export type Operation =
  | { op: "enter"; path: string; text: string }
  | { op: "remove" | "append"; path: string }
  | { op: "choose"; path: string; option: string }
  | { op: "toggleLink" | "link" | "unlink"; link: Link }
  | { op: "toggleSensor" | "removeNode"; node: number }
  | { op: "moveNode"; node: number; at: Point }
  | { op: "addNode"; at?: Point }
  | { op: "draw"; points: Point[] }
  | { op: "graph" };

export interface Slider {
  min: number;
  max: number;
  log?: boolean;
  /** For whole numbers. */
  step?: number;
}

/** An edit.Control: one setting, or a group of them. */
export interface Control {
  kind:
    | "group"
    | "choice"
    | "list"
    | "number"
    | "toggle"
    | "text"
    | "formula"
    | "numbers"
    | "rows"
    | "summary";
  path: string;
  title: string;
  help?: string;
  /** The value in force as text, or "" where the program picks it. */
  text: string;
  /** The file gives the value, and would be valid without it. */
  removable?: boolean;
  slider?: Slider;
  options?: string[];
  /** Of a list, whose options name its entries: which is shown, and whether more may be added. */
  entry?: number;
  grows?: boolean;
  children?: Control[];
}

export interface Section {
  id: string;
  title: string;
  gist: string;
  /** Its changes take effect at the current step. */
  timed: boolean;
  controls: Control[];
}

export interface Schedule {
  scale: number;
  offset: number;
  power: number;
}

/** An edit.Form. */
export interface Form {
  sections: Section[];
  events: { path: string; step: number; label: string }[];
  eventCount: number;
  networkGist: string;
  /** The chosen node, and its links at this step; a cut one has weight 0. */
  node: { index: number; at: Point; silent: boolean; links: { to: number; weight: number }[] };
  gains: Gains;
}

/** The gains in force, and their values at one step. */
export interface Gains {
  step: number;
  schedules: Record<"a" | "b", Schedule>;
  values: Record<"a" | "b", number>;
  /** a·sup‖H*H‖ + b·λmax. */
  load: number;
}
