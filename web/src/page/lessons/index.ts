/** Guided lessons: the menu, a teacher's own file, and the keys of a clicker. */
import { type Entry, lessons, readEntry } from "../../delivery/assets";
import { menu } from "../../ui/menu";
import { keepInTab, keptInTab, returned } from "../../ui/storage";
import type { App } from "../app";
import { Guide } from "./guide";
import type { Bookmark, Sequel } from "./lesson";
import "./lessons.css";

const key = "hearsay-lesson";

export function mount(app: App): void {
  const read = (file: string | Uint8Array) => app.player.call("lesson", {}, file);
  let current: Entry | undefined;
  const guide = new Guide(app, (place) => keepInTab(key, place && { place, name: current?.name }));

  const start = async (entry: Entry): Promise<void> => {
    current = entry;
    const lesson = await read(await readEntry(entry));
    if (!lesson || current !== entry) return;
    guide.start(lesson, sequelOf(entry));
  };
  const sequelOf = (entry: Entry | undefined): Sequel | undefined => {
    const next = entry && lessons[lessons.indexOf(entry) + 1];
    return next && { title: next.title, start: () => start(next) };
  };

  // The visitor's own scenario opens first, so that leaving the lesson gives it back.
  const kept = keptInTab<{ place: Bookmark; name?: string }>(key);
  const resume = (): void => {
    if (!kept || guide.active) return;
    current = lessons.find(({ name }) => name === kept.name);
    guide.start(kept.place.lesson, sequelOf(current), kept.place);
  };
  if (returned()) app.attempt(app.player.ready.then(resume, resume));
  else if (kept) keepInTab(key, undefined);

  const items = () =>
    lessons.map((entry, index) => ({
      label: `${index + 1}. ${entry.title}`,
      hint: entry.description,
      current: guide.active && entry === current,
      run: () => app.attempt(start(entry)),
    }));
  if (lessons.length > 0) app.header("lessons", menu("Lessons", items));

  app.files.add(async ({ bytes, superseded }) => {
    const lesson = await read(bytes);
    if (!lesson) return false;
    if (superseded()) return true;
    current = undefined;
    guide.start(lesson);
    return true;
  });

  const when = (): boolean => guide.active;
  app.keys.add({ keys: ["PageDown"], label: "In a lesson: go on", when, run: () => guide.forward() });
  app.keys.add({ keys: ["PageUp"], label: "In a lesson: go back", when, run: () => guide.back() });
}
