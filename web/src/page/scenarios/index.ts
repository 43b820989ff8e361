/** Choosing what to run: the menu, Open, a dropped file, and the caption of the choice. */
import "./gallery.css";
import { type Entry, readEntry, scenarios } from "../../delivery/assets";
import { stopPoster } from "../../delivery/poster";
import type { Opener } from "../../player";
import { button, required, setText } from "../../ui/dom";
import { type MenuItem, menu } from "../../ui/menu";
import type { App } from "../app";
import { earlierItems } from "../share/earlier";

/** Bytes from which reading takes long enough to need a word. */
const slowFile = 4 * 2 ** 20;

/** A run starts by itself unless the visitor has asked for less motion. */
export function autoplays(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The sources of the opening scenario, most particular first. */
export function openers(app: App): Opener[] {
  const shipped = async (entry: Entry | undefined) => {
    if (!entry) return undefined;
    const [text] = await Promise.all([readEntry(entry), app.player.started()]);
    return { text, step: stopPoster(), arrives: true, play: autoplays(), source: "opening" };
  };
  const named: Opener = () => {
    const name = new URLSearchParams(location.search).get("scenario");
    const entry = scenarios.find((entry) => entry.name === name);
    if (name !== null && !entry) throw new Error(`This site has no scenario called "${name}".`);
    return shipped(entry);
  };
  return [...app.openers.link, named, ...app.openers.saved, () => shipped(scenarios[0])];
}

export function mount(app: App): void {
  const { player } = app;
  let loads = 0;
  const choose = async (entry: Entry): Promise<void> => {
    const turn = ++loads;
    const text = await readEntry(entry);
    if (turn === loads) await player.load(text, { play: autoplays(), source: "menu" });
  };
  const tile = (entry: Entry): MenuItem => ({
    label: entry.title || entry.name,
    description: entry.description,
    picture: entry.thumbnails?.[player.picture.view.dark ? 1 : 0],
    current: entry.title === player.scenario?.title,
    run: () => app.attempt(choose(entry)),
  });
  const themes = [...new Set(scenarios.map(({ theme }) => theme))];
  const items = (): MenuItem[] =>
    themes.flatMap((title = "") => [title, ...scenarios.filter(({ theme }) => theme === title).map(tile)]);
  const pick = (): void => app.files.pick();
  app.header(
    "scenario",
    menu("Scenario", () => [...earlierItems(app), ...items()], "gallery"),
  );
  app.header("open", button("Open…", pick, { class: "quiet" }));
  app.keys.add(["o"], "Open a file", pick);

  app.files.add(async ({ name, bytes }) => {
    loads++;
    if (bytes.length > slowFile) app.notice(`Opening ${name || "the pasted text"}, which is large…`);
    await player.load(bytes, { play: autoplays(), source: "file" });
    return true;
  });

  player.on("scenario", () => {
    const title = player.scenario?.title || "Untitled scenario";
    setText(required("#title"), title);
    setText(required("#description"), player.scenario?.description ?? "");
    document.title = `${title} · Hearsay`;
    // A long caption scrolls, and what scrolls must be in reach of the keyboard.
    const caption = required("#caption");
    if (caption.scrollHeight > caption.clientHeight) caption.tabIndex = 0;
    else caption.removeAttribute("tabindex");
  });
}
