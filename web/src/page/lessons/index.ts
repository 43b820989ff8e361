/** Guided lessons: the menu, a teacher's own file, and the keys of a clicker. */
import { type Entry, lessons, readEntry } from "../../delivery/assets";
import { menu } from "../../ui/menu";
import type { App } from "../app";
import { Guide } from "./guide";
import "./lessons.css";

export function mount(app: App): void {
  const guide = new Guide(app);
  const read = (file: string | Uint8Array) => app.player.call("lesson", {}, file);
  let current: Entry | undefined;

  const start = async (entry: Entry): Promise<void> => {
    current = entry;
    const lesson = await read(await readEntry(entry));
    if (!lesson || current !== entry) return;
    const next = lessons[lessons.indexOf(entry) + 1];
    guide.start(lesson, next && { title: next.title, start: () => start(next) });
  };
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
