import type { Change, View } from "../../player/types";
import { iconButton } from "../../ui/icons";
import type { App } from "../app";
import { lessonSource } from "../lessons/lesson";
import { gesturePrefix } from "./editor";

/** A scenario that was left, and where its run stood. */
interface Entry {
  text: string;
  step: number;
  view: View;
  /** It was left for another file, not for an edit. */
  loaded: boolean;
}

type Present = Omit<Entry, "loaded">;

const mostEntries = 200;
/** Room for two files of the largest size. */
const mostCharacters = 64 * 2 ** 20;
const source = "history";

/** Undo and redo of every change to the text, whatever made it. */
export class History {
  readonly #app: App;
  readonly #past: Entry[] = [];
  readonly #future: Entry[] = [];
  readonly #undo = iconButton("undo", "Undo", () => this.undo(), { "aria-disabled": "true" });
  readonly #redo = iconButton("redo", "Redo", () => this.redo(), { "aria-disabled": "true" });
  #present: Present | undefined;
  /** The user's own history, while a lesson has the screen. */
  #shelved: { past: Entry[]; future: Entry[]; present: Present | undefined } | undefined;
  #lastSource: string | undefined;
  #turn = Promise.resolve();

  constructor(app: App) {
    this.#app = app;
    const { player } = app;
    app.header("history", this.#undo, this.#redo);
    app.keys.add(["Mod+z"], "Undo", () => this.undo());
    app.keys.add(["Mod+Shift+z", "Mod+y"], "Redo", () => this.redo());
    player.on("scenario", (change) => this.#record(change));
    // A load announces its view before its text, and that view is not the old scenario's.
    const follow = (): void => {
      if (this.#present?.text !== player.text) return;
      this.#present = { text: player.text, step: player.target, view: player.view };
    };
    player.on("status", follow);
    player.on("view", follow);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #record(change: Change): void {
    if (change.source === lessonSource) this.#shelve();
    else if (change.cause === "load") this.#unshelve();
    const left = this.#present;
    if (left?.text === change.text) return;
    const sameGesture = change.source?.startsWith(gesturePrefix) && change.source === this.#lastSource;
    this.#present = { text: change.text, step: 0, view: this.#app.player.view };
    this.#lastSource = change.source;
    if (!left || sameGesture || change.source === source) return;
    this.#past.push({ ...left, loaded: change.cause === "load" });
    this.#future.length = 0;
    this.#tidy();
  }

  /** Each part of a lesson starts with nothing to undo. */
  #shelve(): void {
    const history = { past: this.#past.splice(0), future: this.#future.splice(0), present: this.#present };
    this.#shelved ??= history;
    this.#present = undefined;
    this.#tidy();
  }

  #unshelve(): void {
    if (!this.#shelved) return;
    const { past, future, present } = this.#shelved;
    this.#past.splice(0, Infinity, ...past);
    this.#future.splice(0, Infinity, ...future);
    this.#present = present;
    this.#shelved = undefined;
    this.#tidy();
  }

  #travel(from: Entry[], to: Entry[]): void {
    this.#turn = this.#turn
      .then(async () => {
        await this.#app.player.call("gains"); // lets the edits on their way arrive first
        const [entry, left] = [from.at(-1), this.#present];
        if (!entry || !left) return;
        await this.#restore(entry);
        from.pop();
        to.push({ ...left, loaded: entry.loaded });
        this.#tidy();
      })
      .catch((problem: unknown) => this.#app.alert(problem));
  }

  async #restore({ text, step, view, loaded }: Entry): Promise<void> {
    const { player } = this.#app;
    if (loaded) await player.load(text, { step, view, play: player.status.playing, source });
    else await player.revise(text, source);
  }

  /** Forgets the oldest entries beyond the limits, and dims a button that has nothing to do. */
  #tidy(): void {
    for (const entries of [this.#past, this.#future]) {
      let characters = entries.reduce((sum, { text }) => sum + text.length, 0);
      while (entries.length > mostEntries || characters > mostCharacters) {
        characters -= entries.shift()?.text.length ?? 0;
      }
    }
    this.#undo.ariaDisabled = String(this.#past.length === 0);
    this.#redo.ariaDisabled = String(this.#future.length === 0);
  }
}
