// Reads a player's settings. A wrong value is refused by name, never ignored.
import { type Entry, readEntry, scenarios, siteUrl } from "../delivery/assets";
import { openLink } from "../page/share/link";
import type { Opening, View } from "../player/types";
import { methods } from "../player/view";
import { parseStep } from "../ui/format";
import { type ControlName, controlNames } from "../ui/transport";
import { fetchSource, type Settings, type Source } from "./protocol";

export function oneOf<Name extends string>(what: string, found: string, names: readonly Name[]): Name {
  const name = names.find((name) => name.toLowerCase() === found.toLowerCase());
  if (name === undefined)
    throw new Error(`${what}: expected one of ${names.join(", ")}, but found "${found}"`);
  return name;
}

function words(list: string): string[] {
  return list.split(/[\s,]+/).filter(Boolean);
}

export function themeOf({ theme = "auto" }: Settings): "light" | "dark" | "auto" {
  return oneOf("theme", theme, ["light", "dark", "auto"]);
}

/** The parts of the view that the settings name. */
export function viewOf({ panels = "", compare, node, zoom, fiedler }: Settings): Partial<View> {
  const view: Partial<View> = {};
  if (words(panels).length > 0) view.panels = words(panels.toLowerCase());
  if (compare !== undefined) view.compare = words(compare).map((word) => oneOf("compare", word, methods));
  if (node !== undefined) view.chosen = wholeNumber("node", node);
  if (zoom !== undefined) view.zoom = stretch(zoom);
  if (isOn(fiedler)) view.fiedler = true;
  return view;
}

function isOn(flag: string | undefined): boolean {
  return flag !== undefined && !["false", "0"].includes(flag);
}

function stretch(found: string): [number, number] {
  const [lo, hi, ...more] = words(found).map(Number);
  if (lo < hi && more.length === 0) return [lo, hi];
  throw new Error(`zoom: expected two values of x, the smaller first, but found "${found}"`);
}

function wholeNumber(what: string, found: string): number {
  const number = parseStep(found);
  if (number === undefined) throw new Error(`${what}: expected a whole number, but found "${found}"`);
  return number;
}

/** A bare `controls` means all of them, as on a video. */
export function controlsOf({ controls = "" }: Settings): readonly ControlName[] {
  const names = words(controls).map((word) => oneOf("controls", word, [...controlNames, "none"] as const));
  return names.length > 0 ? names.filter((name) => name !== "none") : controlNames;
}

/** The paths of the knobs to show. A bare `knobs` gives no paths, which means the scenario's own. */
export function knobsOf({ knobs }: Settings): string[] | undefined {
  return isOn(knobs) ? words(knobs === "true" || knobs === "1" ? "" : (knobs ?? "")) : undefined;
}

/** The step that a run opens at, and whether it plays. */
export function startOf({ step = "0", autoplay }: Settings): { step: number; play: boolean } {
  const play = isOn(autoplay) && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  return { step: wholeNumber("step", step), play };
}

/** The scenario that the settings or a share link's fragment name, with where it starts. */
export async function openingOf(settings: Settings, source?: Source): Promise<Opening> {
  const { step, play } = startOf(settings);
  const link = await openLink(location.hash);
  if (link) return { ...link, play, ...(settings.step !== undefined && { step }) };
  const read = source ?? (await sourceOf(settings));
  if ("failure" in read) throw new Error(read.failure);
  return { text: read.text, step, play };
}

async function sourceOf({ src, scenario }: Settings): Promise<Source> {
  return src === undefined ? { text: await readEntry(named(scenario)) } : fetchSource(src);
}

function named(name = scenarios[0].name): Entry {
  const names = scenarios.map(({ name }) => name);
  return scenarios[names.indexOf(oneOf("scenario", name, names))];
}

/** The site's own scenario that `openingOf` will give, if it is one. */
export function entryOf({ src, scenario }: Settings, source?: Source): Entry | undefined {
  if (location.hash.startsWith("#run=")) return undefined;
  if (src === undefined) return source ? undefined : named(scenario);
  return scenarios.find(({ name }) => siteUrl(`scenarios/${name}.json`) === siteUrl(src));
}
