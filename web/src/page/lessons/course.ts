/** The Lessons dialog: every lesson by chapter, with how far the student has come. */
import course from "../../../../assets/course.json";
import { type Entry, lessons as published } from "../../delivery/assets";
import { openDialog } from "../../ui/dialog";
import { button, h } from "../../ui/dom";
import type { App } from "../app";
import { forgetProgress, progress } from "./progress";
import "./course.css";

const inCourse = course.flatMap((chapter) => chapter.lessons);

/** A teacher's own lessons come before the course. */
const chapters = [
  { title: "Lessons of this site", entries: published.filter(({ name }) => !inCourse.includes(name)) },
  ...course.map(({ title, lessons }) => ({
    title,
    entries: lessons.flatMap((name) => published.filter((entry) => entry.name === name)),
  })),
].filter(({ entries }) => entries.length > 0);

/** The site's lessons, in the order that they are taken. */
export const lessons: Entry[] = chapters.flatMap(({ entries }) => entries);

/** A lesson has the number that its file's name starts with, so it stays the same on any site. */
function labelOf({ name, title }: Entry): string {
  const number = /^(\d+)-/.exec(name)?.[1];
  return number === undefined ? title : `${Number(number)}. ${title}`;
}

export function openCourse(app: App, start: (entry: Entry, index: number) => void): void {
  const begun = progress();
  const partsOf = (entry: Entry): boolean[] => begun.find(({ name }) => name === entry.name)?.done ?? [false];
  const isOpen = (entry: Entry): boolean => partsOf(entry).includes(false);
  const starter = (entry: Entry, index: number) => (): void => {
    dialog.close();
    start(entry, index);
  };

  const row = (entry: Entry): HTMLElement => {
    const parts = partsOf(entry);
    const done = parts.filter(Boolean).length;
    const label = done === 0 ? "Not begun" : isOpen(entry) ? `${done} of ${parts.length} parts done` : "Done";
    const ring = h("span", { class: "course-ring", role: "img", "aria-label": label }, !isOpen(entry) && "✓");
    ring.style.setProperty("--done", String(done / parts.length));
    const current = entry.name === app.lesson?.name;
    const element = button(labelOf(entry), starter(entry, 0), {
      class: "quiet",
      "aria-current": current && "true",
    });
    element.append(h("small", { class: "hint" }, entry.description), ring);
    return element;
  };
  const sections = chapters.map(({ title, entries }) =>
    h("div", { class: "course-chapter" }, h("h3", {}, title), ...entries.map(row)),
  );

  const latest = Math.max(
    0,
    lessons.findIndex(({ name }) => name === begun.at(-1)?.name),
  );
  const next = lessons.slice(latest).find(isOpen) ?? lessons.find(isOpen);
  const finished = lessons.filter((entry) => !isOpen(entry)).length;
  const forget = (): void => {
    dialog.close();
    app.notice("Your progress is forgotten.", { label: "Undo", run: forgetProgress() });
  };
  const dialog = openDialog({
    title: "A short course",
    wide: true,
    lasting: true,
    body: [h("div", { class: "course" }, ...sections)],
    actions: [
      h(
        "label",
        { class: "course-progress hint" },
        h("progress", { max: lessons.length, value: finished }),
        `${finished} of ${lessons.length} done`,
      ),
      begun.length > 0 && button("Forget my progress", forget, { class: "quiet" }),
      next &&
        button(begun.length > 0 ? "Continue" : "Begin", starter(next, partsOf(next).indexOf(false)), {
          class: "primary",
        }),
    ],
  });
  dialog.classList.add("course-dialog");
}
