/** lesson.Lesson, as the engine sends it. */
import type { Method } from "../../player/types";

export interface Part {
  scenario: string;
  from: number;
  until: number;
  view: { chosen: number; compare: Method[]; panels: string[] | null };
  name: string;
  /** The earlier parts whose runs are drawn beside this one. */
  against: number[];
  setup: string;
  question: string;
  choices: string[];
  answer: number;
  watch: string;
  explanation: string;
  mathematics: string;
}

export interface Lesson {
  title: string;
  description: string;
  parts: Part[];
}

/** Marks the loads that set up a part. */
export const lessonSource = "lesson";
