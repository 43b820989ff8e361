export type { Lesson, Part } from "../../generated/lesson";

/** Marks the loads that set up a part. */
export const lessonSource = "lesson";
