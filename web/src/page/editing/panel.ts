import { h, setText } from "../../ui/dom";
import type { App } from "../app";
import { type Editor, gesturePrefix } from "./editor";
import { eventList } from "./events";
import { fold } from "./fold";
import { GainFigures } from "./gains";
import { Members } from "./members";
import { type Context, type Part, Parts, rows } from "./rows";
import { TextView } from "./text";
import type { Form, Section } from "./types";

/** Milliseconds between updates of the gains' values during playback. */
const gainInterval = 250;

/** The Settings panel. The engine describes its controls, from the JSON Schema and the scenario. */
export class Panel implements Context {
  readonly editor: Editor;
  readonly #app: App;
  readonly #element: HTMLDetailsElement;
  readonly #gains = new GainFigures();
  readonly #parts: Parts<Section | Part<Form>>;
  /** The parts that are no section of the schema, by the id of the section that they follow. */
  readonly #extras: Record<string, Part<Form>>;
  #entries: Record<string, number> = {};
  /** The values in force change where this does: at each event. */
  #era = 0;
  #stale = false;
  #asking = false;
  #gainTimer: number | undefined;

  constructor(app: App, editor: Editor) {
    this.#app = app;
    this.editor = editor;
    const { element, body } = app.section("settings", "Settings", "Network, data, noise and gains");
    this.#element = element;
    this.#extras = { network: new Members(app, editor), gains: eventList(app, editor) };
    this.#parts = new Parts<Section | Part<Form>>(
      h("div"),
      (part) => ("id" in part ? part.id : part),
      (part) => ("id" in part ? this.#section(part) : { element: part.element, show: () => {} }),
    );
    body.className = "settings";
    body.append(this.#parts.element, new TextView(app).element);

    const { player } = app;
    element.addEventListener("toggle", () => this.#refresh());
    player.on("view", () => this.#refresh());
    // Under a moving slider, the picture comes first.
    player.on("frame", () => this.#stale && this.#refresh());
    player.on("scenario", ({ cause, source }) => {
      if (cause === "load") {
        this.#entries = {};
        this.#setFromNow(false);
      }
      if (source?.startsWith(gesturePrefix)) this.#stale = true;
      else this.#refresh();
    });
    player.on("status", ({ step }) => {
      const era = player.scenario?.marks.filter((mark) => mark.step <= step).length ?? 0;
      if (era !== this.#era) this.#refresh();
      this.#era = era;
      if (element.open && this.#gains.load.closest("details")?.open)
        this.#gainTimer ??= self.setTimeout(() => this.#showGains(), gainInterval);
    });
  }

  showEntry(path: string, entry: number): void {
    this.#entries[path] = entry;
    this.#refresh();
  }

  figure(path: string): HTMLElement | undefined {
    return this.#gains.at(path);
  }

  #section({ id, timed }: Section): Part<Section> {
    const controls = rows(this);
    const when = timed ? this.#fromNow() : undefined;
    const { element, title, gist } = fold(id, "", controls.element, id === "gains" && this.#gains.load, when);
    if (id === "gains") element.addEventListener("toggle", () => this.#showGains());
    const show = (section: Section): void => {
      setText(title, section.title);
      setText(gist, section.gist);
      controls.show(section.controls);
    };
    return { element, show };
  }

  #fromNow(): HTMLElement {
    const box = h("input", { type: "checkbox", onchange: () => this.#setFromNow(box.checked) });
    box.checked = this.editor.fromNow;
    const hint = h("span", { class: "hint" }, "As an event; the run so far stays.");
    return h("label", { class: "from-now" }, box, h("span", {}, "From this step on"), hint);
  }

  #setFromNow(on: boolean): void {
    this.editor.fromNow = on;
    for (const box of this.#element.querySelectorAll<HTMLInputElement>(".from-now input")) box.checked = on;
  }

  #refresh(): void {
    this.#stale = true;
    if (!this.#asking) this.#app.attempt(this.#ask());
  }

  async #ask(): Promise<void> {
    const { player } = this.#app;
    this.#asking = true;
    try {
      while (this.#stale && this.#element.open && player.scenario) {
        this.#stale = false;
        const focus = { node: Math.max(player.view.chosen, 0), entries: this.#entries };
        const form = await player.call("settings", focus);
        if (this.#stale) continue;
        this.#parts.show(
          form.sections.flatMap((section) => [section, this.#extras[section.id] ?? []].flat()),
        );
        for (const part of Object.values(this.#extras)) part.show(form);
        this.#gains.show(form.gains);
      }
    } finally {
      this.#asking = false;
    }
  }

  #showGains(): void {
    const shown = this.#app.player.call("gains").then((gains) => this.#gains.show(gains));
    this.#gainTimer = undefined;
    this.#app.attempt(shown);
  }
}
