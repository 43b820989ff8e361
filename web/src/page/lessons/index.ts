/** Guided lessons: the course, a teacher's own file, addresses and links, and the keys of a clicker. */
import { type Entry, readEntry } from "../../delivery/assets";
import type { Place } from "../../generated/share";
import { button } from "../../ui/dom";
import { keepInTab, keptInTab, returned } from "../../ui/storage";
import type { App } from "../app";
import { dropLink, placeInAddress, showInAddress } from "./address";
import { lessons, openCourse } from "./course";
import { Guide } from "./guide";
import { type Bookmark, type Lesson, placeOf, type Sequel, type Sitting, type Source } from "./lesson";
import "./lessons.css";

const key = "hearsay-lesson";

export function mount(app: App): void {
  const { player } = app;
  const guide = new Guide(app, (sitting) => {
    app.lesson = sitting && placeOf(sitting);
    showInAddress(app.lesson);
    keepInTab(key, sitting && { source: sitting.source, bookmark: bookmarkOf(sitting, player.text) });
  });

  let starts = 0;
  const start = async (source: Source | Promise<Source>, bookmark: Bookmark = {}): Promise<void> => {
    const turn = ++starts;
    const { file, name } = await source;
    const read = await player.call("lesson", {}, file);
    if (turn !== starts) return;
    if (!read) throw new Error("The lesson is damaged.");
    const lesson = read.lesson as Lesson;
    const part = lesson.parts[bookmark.index ?? 0];
    if (!part)
      throw new Error(`“${lesson.title}” has no such part; its last is part ${lesson.parts.length}.`);
    // Only a hand-in or a reload names a student. Any other link to a challenge leads to one's own attempt.
    const text = part.challenge && bookmark.student === undefined ? undefined : bookmark.text;
    guide.start({ file, name }, lesson, sequelOf(name), { ...bookmark, text });
  };
  const sequelOf = (name: string | undefined): Sequel | undefined => {
    const at = lessons.findIndex((entry) => entry.name === name);
    const next = at < 0 ? undefined : lessons[at + 1];
    return next && { title: next.title, start: () => start(sourceOf(next)) };
  };
  const startAt = async (
    { name, file, part, student }: Omit<Place, "title">,
    text?: string,
  ): Promise<void> => {
    const entry = lessons.find((entry) => entry.name === name);
    const source = entry ? sourceOf(entry) : file !== undefined && { file };
    if (!source) throw new Error(`This site has no lesson called "${name}".`);
    await start(source, { index: part - 1, text, student });
  };

  // The visitor's own scenario opens first, so that leaving the lesson gives it back.
  const kept = returned() ? keptInTab<{ source?: Source; bookmark: Bookmark }>(key) : undefined;
  const named = placeInAddress();
  const resume = async (): Promise<void> => {
    if (starts > 0) return;
    if (kept?.source) await start(kept.source, kept.bookmark);
    else if (named) await startAt(named);
  };
  if (!kept) keepInTab(key, undefined);
  app.attempt(player.ready.then(resume, () => {}));

  const followLink = async (): Promise<void> => {
    const { lesson } = await player.call("share.open", {}, location.hash);
    if (!lesson) return;
    dropLink();
    await startAt(lesson, player.text);
  };
  player.on("scenario", ({ source }) => source === "link" && app.attempt(followLink()));

  const choose = (entry: Entry, index: number): void => app.attempt(start(sourceOf(entry), { index }));
  if (lessons.length > 0)
    app.header(
      "lessons",
      button("Lessons", () => openCourse(app, choose), { class: "quiet" }),
    );

  app.files.add(async ({ bytes, superseded }) => {
    const read = await player.call("lesson", {}, bytes);
    if (read && !superseded()) await start({ file: read.file });
    return read !== null;
  });
  app.files.add(async ({ bytes }) => {
    const handIn = await player.call("challenge.open", {}, bytes);
    if (!handIn) return false;
    const { title, part, student, scenario } = handIn;
    const place = app.lesson?.title === title ? app.lesson : lessons.find((entry) => entry.title === title);
    if (!place) throw new Error(`This is a hand-in for “${title}”. Open that lesson first.`);
    await startAt({ ...place, part, student }, scenario);
    return true;
  });

  const when = (): boolean => guide.active;
  app.keys.add(["PageDown"], "In a lesson: go on", () => guide.turn("forward"), when);
  app.keys.add(["PageUp"], "In a lesson: go back", () => guide.turn("back"), when);
}

async function sourceOf(entry: Entry): Promise<Source> {
  return { name: entry.name, file: await readEntry(entry) };
}

function bookmarkOf({ index, phase, guesses, student, altered }: Sitting, text: string): Bookmark {
  return { index, phase, guesses, student, text: altered ? text : undefined };
}
