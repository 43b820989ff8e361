import type { Lesson, Part } from "../../generated/lesson";
import type { Place } from "../../generated/share";

export type { Lesson, Part };

/** A challenge has the one phase "try". */
export type Phase = "predict" | "run" | "explain" | "try";

/** The text of a lesson, and its name if the site has it. */
export interface Source {
  file: string;
  name?: string | undefined;
}

/** The lesson that follows, if any. */
export interface Sequel {
  title: string;
  start(): Promise<void>;
}

/** A lesson in progress. */
export interface Sitting {
  source: Source;
  lesson: Lesson;
  sequel: Sequel | undefined;
  index: number;
  part: Part;
  phase: Phase;
  /** The student's choice in each part. */
  guesses: (number | undefined)[];
  /** The name that gives a challenge its seed, or "". */
  student: string;
  /** The scenario on screen is no longer the part's own. */
  altered: boolean;
  /** The run is no longer at the step that the explanation describes. */
  strayed: boolean;
}

/** Where in a lesson to start, as plain data that outlasts a reload. */
export interface Bookmark extends Partial<Pick<Sitting, "index" | "phase" | "guesses" | "student">> {
  /** The scenario on screen, if the student has changed it. */
  text?: string | undefined;
}

/** Marks the loads that set up a part. */
export const lessonSource = "lesson";

/** The place that a link names. It carries a lesson that the site does not have. */
export function placeOf({ source: { name, file }, lesson, index }: Sitting): Place {
  return { ...(name === undefined ? { file } : { name }), title: lesson.title, part: index + 1 };
}

/** Whether Back leads to the part before, and not to this one's question. */
export function atStart({ phase }: Sitting): boolean {
  return phase === "predict" || phase === "try";
}
