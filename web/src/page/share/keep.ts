/**
 * Keeps the work in this tab across a reload, and hands what the visitor made to `earlier`.
 *
 * It is written to the tab's history entry, which needs no storage permission and which Back
 * returns to, and to session storage, which can still be written as the page goes. Both belong to
 * one tab, so no other tab overwrites them.
 */
import type { Opening, Pin, View } from "../../player";
import { store, stored, succeeds } from "../../ui/storage";
import type { App } from "../app";
import { saveScenario } from "../export/save";
import { keepForLater } from "./earlier";

interface Work {
  /** Names the history entry. */
  entry: string;
  time: number;
  text: string;
  step: number;
  play: boolean;
  view: View;
  pins: Pin[];
  made: boolean;
}

const key = "hearsay";
/** Browsers drop history writes that come faster than a few a second. */
const interval = 400;
/** A pin with more estimates keeps only its errors, since the work is written often. */
const mostPinnedValues = 1 << 13;

/** The work that this history entry had, if any. */
export function workOfEntry(): Opening | undefined {
  return opening(workOfThisEntry());
}

function workOfThisEntry(): Work | undefined {
  const [own, last] = [asWork(history.state?.[key]), storedWork()];
  return own && last?.entry === own.entry && last.time > own.time ? last : own;
}

/** The last work in this tab, at any address. */
export function workOfTab(): Opening | undefined {
  return opening(storedWork());
}

function opening(work: Work | undefined): Opening | undefined {
  if (!work) return undefined;
  const { text, step, play, view, pins } = work;
  return { text, step, play, view, pins, source: "kept" };
}

function storedWork(): Work | undefined {
  return asWork(stored("sessionStorage", key));
}

function asWork(value: Partial<Work> | null | undefined): Work | undefined {
  return typeof value?.text === "string" ? (value as Work) : undefined;
}

export class Keeper {
  readonly #app: App;
  #work: Work | undefined;
  /** Whether the text on screen is the visitor's own, which the address alone would not bring back. */
  #own = false;
  /** Whether the visitor made or brought that text, so that it should outlast the tab. */
  #made = false;
  #title = "";
  /** Whether the latest text is written wherever it should be. */
  #safe = true;
  #timer: number | undefined;
  #pending = false;

  constructor(app: App) {
    this.#app = app;
    const { player } = app;
    player.on("scenario", ({ source = "" }) => {
      this.#own = !["opening", "link", "lesson"].includes(source) && !inLesson();
      if (source === "kept") this.#made = (workOfThisEntry() ?? storedWork())?.made === true;
      else if (!inLesson() && source !== "lesson-end")
        this.#made = !["opening", "link", "menu"].includes(source);
      this.#changed();
    });
    player.on("pins", (names) => {
      this.#own ||= names.length > 0 && !inLesson();
      this.#changed();
    });
    player.on("view", () => this.#moved());
    player.on("status", ({ playing, seeking }) => {
      if (seeking === null && !(playing && this.#work?.play)) this.#moved();
    });
    addEventListener("pagehide", () => {
      if (!this.#capture()) return;
      this.#store();
      this.#keepForLater();
    });
    addEventListener("beforeunload", (event) => {
      if (this.#pending) this.#write();
      if (!this.#safe) event.preventDefault();
    });
  }

  /** Follows the tab to another history entry. If that has nothing to open, the work comes along. */
  async enter(open: () => Promise<Opening | undefined>): Promise<void> {
    const [own, work] = [this.#own, this.#work];
    if (this.#pending) this.#store();
    this.#own = this.#pending = false;
    this.#work = undefined;
    try {
      const opening = await open();
      if (opening) return await this.#app.player.load(opening.text, opening);
    } catch (cause) {
      this.#app.alert(cause);
    }
    this.#own ||= own;
    this.#work ??= work;
    this.#changed();
  }

  /** Writing a large text takes too long to repeat for each move along the timeline. */
  #moved(): void {
    const large = 1 << 20;
    if (this.#work?.text === this.#app.player.text && this.#work.text.length < large) this.#changed();
  }

  #changed(): void {
    if (!this.#capture()) return;
    this.#pending = true;
    if (this.#timer === undefined) this.#writeThenWait();
  }

  #writeThenWait(): void {
    this.#timer = this.#pending ? self.setTimeout(() => this.#writeThenWait(), interval) : undefined;
    if (this.#pending) this.#write();
  }

  #capture(): boolean {
    if (!this.#own || inLesson()) return this.#work !== undefined;
    const { text, status, view } = this.#app.player;
    const entry = asWork(history.state?.[key])?.entry ?? this.#work?.entry ?? String(Math.random());
    // Going on to the step that diverged stops at the same place, and says why again.
    const step = status.seeking ?? status.step + (status.halt?.cause === "diverged" ? 1 : 0);
    const pins = this.#app.player.pins.map(lightened);
    this.#work = { entry, time: Date.now(), text, step, play: status.playing, view, pins, made: this.#made };
    this.#title = this.#app.player.scenario?.title || "Untitled scenario";
    return true;
  }

  #write(): void {
    this.#pending = false;
    // The address no longer says what is on screen, so it loses its link or scenario name.
    const address = new URL(location.href);
    address.hash = "";
    address.searchParams.delete("scenario");
    const inHistory = succeeds(() =>
      history.replaceState({ ...history.state, [key]: this.#work }, "", address),
    );
    if (!inHistory) succeeds(() => history.replaceState({ ...history.state, [key]: undefined }, "", address));
    const [overReload, overClosing] = [this.#store() || inHistory, this.#keepForLater()];
    const safe = overReload && overClosing;
    if (this.#safe && !safe) {
      const save = { label: "Save the file", run: () => saveScenario(this.#app.player) };
      this.#app.notice(
        `This browser cannot keep the scenario ${overReload ? "once the tab is closed" : "over a reload"}.`,
        save,
      );
    }
    this.#safe = safe;
  }

  #store(): boolean {
    return store("sessionStorage", key, this.#work);
  }

  #keepForLater(): boolean {
    if (!this.#work?.made) return true;
    const { text, step, view, pins } = this.#work;
    return keepForLater(this.#title, { text, step, view, pins });
  }
}

function lightened(pin: Pin): Pin {
  const values = pin.estimates?.reduce((sum, row) => sum + row.length, 0) ?? 0;
  return values > mostPinnedValues ? { ...pin, estimates: undefined } : pin;
}

/** A lesson borrows the screen; the visitor's own scenario is what a reload brings back. */
function inLesson(): boolean {
  return document.documentElement.dataset.lesson !== undefined;
}
