import type { Lesson, Part } from "../../generated/lesson";

export type { Lesson, Part };

export type Phase = "predict" | "run" | "explain";

/** The lesson that follows, if any. */
export interface Sequel {
  title: string;
  start(): Promise<void>;
}

/** A lesson in progress. */
export interface Sitting {
  lesson: Lesson;
  sequel: Sequel | undefined;
  index: number;
  part: Part;
  phase: Phase;
  /** The student's choice in each part. */
  guesses: (number | undefined)[];
  /** The scenario on screen is no longer the part's own. */
  altered: boolean;
}

/** How far a student has come, as plain data that outlasts a reload. */
export interface Bookmark extends Pick<Sitting, "lesson" | "index" | "phase" | "guesses"> {
  /** The scenario on screen, if the student has changed it. */
  text?: string | undefined;
}

/** Marks the loads that set up a part. */
export const lessonSource = "lesson";
