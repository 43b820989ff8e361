import type { Place } from "../generated/share";
import { type Opener, Player } from "../player";
import { h, required } from "../ui/dom";
import { type Action, Messages } from "../ui/messages";
import { Files } from "./files";
import { Keys } from "./keys";
import { markLayout, watchLayout } from "./layout";

const headerSlots = ["scenario", "lessons", "open", "share", "export", "history", "view"] as const;
const sectionSlots = ["settings", "theory", "forecast", "anatomy", "compare", "study", "values"] as const;

export type HeaderSlot = (typeof headerSlots)[number];
export type SectionSlot = (typeof sectionSlots)[number];

/** A part of the side column that opens on demand. `element` fires "toggle". */
export interface Section {
  element: HTMLDetailsElement;
  body: HTMLElement;
  /** The line under the title, which shows while the section is closed too. */
  hint: HTMLElement;
}

/** What a feature builds on. Each feature exports `mount(app: App): void`. */
export class App {
  readonly messages = new Messages(required("#messages"));
  readonly keys = new Keys();
  readonly files = new Files((problem) => this.alert(problem));
  /** The element that holds the picture; it is positioned, so overlays may be appended. */
  readonly stage = required("#stage");
  readonly player = new Player(this.stage);
  /** Above the sections, for a card that must stay in sight, in presenter mode too. */
  readonly card = required("#card");
  /** Asked in order for the opening scenario, before the default. Add yours while mounting. */
  readonly openers: Record<"link" | "saved", Opener[]> = { link: [], saved: [] };
  /** The part of a lesson that is on screen, as a link names it. */
  lesson: Place | undefined;

  readonly #header = slots(required("#actions"), headerSlots);
  readonly #sections = slots(required("#sections"), sectionSlots);
  #withdrawRemark: (() => void) | undefined;

  constructor() {
    watchLayout();
    this.player.on("scenario", () => this.#withdrawRemark?.());
  }

  /** Puts buttons or menus in their place in the header. */
  header(slot: HeaderSlot, ...controls: HTMLElement[]): void {
    this.#header[slot].append(...controls);
  }

  section(slot: SectionSlot, title: string, hintText = ""): Section {
    const hint = h("span", { class: "hint" }, hintText);
    const body = h("div", { class: "section-body stack" });
    const summary = h("summary", {}, h("span", { class: "section-title" }, title), hint);
    const element = h("details", { class: "section", id: `section-${slot}` }, summary, body);
    element.addEventListener("toggle", () => element.open && this.reveal(element));
    this.#sections[slot].append(element);
    return { element, body, hint };
  }

  /** Scrolls to a part of the side column. Where that is a sheet, the picture comes into the room above it. */
  reveal(part: HTMLElement): void {
    const side = required("#side");
    markLayout();
    if (getComputedStyle(side).position === "fixed") {
      side.scrollTop = part.offsetTop;
      this.stage.scrollIntoView({ block: "start" });
    } else part.scrollIntoView({ block: "nearest" });
  }

  /** Shows an error, in the element with role="alert". */
  alert(problem: unknown, action?: Action): void {
    this.messages.alert(problem, action);
  }

  /** Shows a passing remark, with role="status". Unless it offers an action, a change of scenario ends it. */
  notice(text: string, action?: Action): void {
    const withdraw = this.messages.notice(text, action);
    this.#withdrawRemark = action ? undefined : withdraw;
  }

  /** Lets work go on unawaited, and shows its error if it has one. */
  attempt(work: Promise<unknown>): void {
    this.player.attempt(work);
  }
}

function slots<Name extends string>(parent: HTMLElement, names: readonly Name[]): Record<Name, HTMLElement> {
  const made = names.map((name) => [name, parent.appendChild(h("div", { "data-slot": name }))]);
  return Object.fromEntries(made);
}
