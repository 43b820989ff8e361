/**
 * Work that outlasts its tab, to be offered at a later visit.
 *
 * Each page writes under a key of its own in local storage, so no tab overwrites another's. It holds
 * a lock of that name while it is open, which the browser releases after a crash too.
 */
import type { Opening } from "../../player";
import type { MenuItem } from "../../ui/menu";
import { discard, store, stored, storedKeys } from "../../ui/storage";
import type { App } from "../app";

interface Earlier {
  title: string;
  time: number;
  opening: Opening & { text: string };
}

/** Several sites may share an origin, and with it their storage. */
const prefix = `hearsay-work ${location.pathname.replace(/[^/]*$/, "")} `;
const ownKey = prefix + Math.random();
/** Holds the time of the newest work that has been offered. */
const offeredKey = `${prefix}offered`;
const mostKept = 8;

/** The work of other pages, newest first. */
function others(): (Earlier & { key: string })[] {
  return storedKeys("localStorage")
    .filter((key) => key.startsWith(prefix) && key !== ownKey)
    .flatMap((key) => {
      const work = stored<Earlier>("localStorage", key);
      return typeof work?.opening?.text === "string" ? [{ ...work, key }] : [];
    })
    .sort((a, b) => b.time - a.time);
}

let claimed = false;

/** Keeps this page's work, in place of its last, and reports whether that succeeded. */
export function keepForLater(title: string, opening: Earlier["opening"]): boolean {
  if (!claimed) navigator.locks?.request(ownKey, () => new Promise(() => {})).catch(() => {});
  claimed = true;
  // The same text under another key is this work before a reload, or before it was taken up again.
  const all = others();
  const distinct = all.filter((work) => work.opening.text !== opening.text).slice(0, mostKept - 1);
  for (const work of all) if (!distinct.includes(work)) discard("localStorage", work.key);
  const write = (opening: Earlier["opening"]): boolean =>
    store("localStorage", ownKey, { title, time: Date.now(), opening } satisfies Earlier);
  return write(opening) || write({ ...opening, pins: [] });
}

function reopen(app: App, { opening }: Earlier): void {
  app.attempt(app.player.load(opening.text, { ...opening, source: "earlier" }));
}

/** Offers the newest work of a closed tab, once. After that it is found in the Scenario menu. */
export async function offerEarlierWork(app: App): Promise<void> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  const open = new Set(locks?.held?.map(({ name }) => name));
  const work = others().find(({ key, opening }) => !open.has(key) && opening.text !== app.player.text);
  if (!work || work.time <= (stored<number>("localStorage", offeredKey) ?? 0)) return;
  const run = (): void => reopen(app, work);
  app.notice(`Your work on “${work.title}” was kept from an earlier visit.`, { label: "Restore it", run });
  store("localStorage", offeredKey, work.time);
}

/** The part of the Scenario menu that lists the work of other tabs, open or closed. */
export function earlierItems(app: App): MenuItem[] {
  const all = others();
  if (all.length === 0) return [];
  const items = all.map((work) => ({
    label: work.title,
    hint: new Date(work.time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
    run: () => reopen(app, work),
  }));
  const forget = (): void => {
    for (const { key } of all) discard("localStorage", key);
    const run = (): void => {
      for (const { key, ...work } of all) store("localStorage", key, work);
    };
    app.notice("The earlier work is forgotten.", { label: "Undo", run });
  };
  return ["Your earlier work", ...items, { label: "Forget these", run: forget }];
}
