import { isPopoverOpen } from "../ui/popover";

/** One keyboard shortcut. */
export interface Shortcut {
  /** Values of KeyboardEvent.key, letters in lower case, or "Space"; "Mod+z" and "Mod+Shift+z" mean Ctrl or ⌘. */
  keys: string[];
  label: string;
  /** While this is false, the key is left to the shortcuts added earlier, then to the browser. */
  when(): boolean;
  run(): void;
}

const sliderKeys = /^(Arrow|Home|End)/;

/** The page's shortcuts. They leave alone the keys that the focused control uses. */
export class Keys {
  readonly all: Shortcut[] = [];
  /** The control that has the focus only because it was clicked. */
  #clicked: HTMLElement | undefined;
  /** The drop-down list that has served its turn, and only happens to have the focus. */
  #spent: EventTarget | null = null;
  /** Letters pick from a list by name, so more of them may follow a change. */
  #spelling = false;

  constructor() {
    document.addEventListener("keydown", (event) => this.#press(event));
    document.addEventListener("focusin", ({ target }) => {
      const pressed = ":is(button, summary, [type=checkbox]):not(:focus-visible)";
      this.#clicked = target instanceof HTMLElement && target.matches(pressed) ? target : undefined;
    });
    const spend = ({ target, type }: Event): void => {
      if (target instanceof HTMLSelectElement && !(type === "change" && this.#spelling)) this.#spent = target;
    };
    document.addEventListener("pointerdown", spend);
    document.addEventListener("change", spend);
    document.addEventListener("focusout", ({ target }) => {
      if (target === this.#spent) this.#spent = null;
    });
  }

  add(keys: string[], label: string, run: () => void, when = (): boolean => true): void {
    this.all.push({ keys, label, run, when });
  }

  #press(event: KeyboardEvent): void {
    if (event.defaultPrevented) return;
    const name = nameOf(event);
    this.#spelling = name.length === 1;
    if (isPopoverOpen() || document.querySelector("dialog[open]")) return;
    // After a click on New seed or a menu, Space is meant to pause, not to press that again.
    if (name === "Space") this.#clicked?.blur();
    if (document.activeElement !== this.#spent && isUsedBy(document.activeElement, name)) return;
    const matches = this.all.filter(({ keys, when }) => keys.includes(name) && when());
    const latest = matches.at(-1);
    if (!latest) return;
    event.preventDefault();
    latest.run();
  }
}

export function nameOf({ key, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  // Many keyboards need Alt or AltGr for brackets; with any other key, Alt is the browser's.
  if (altKey) return /^[^\w ]$/.test(key) ? key : "";
  const name = key === " " ? "Space" : key?.length === 1 ? key.toLowerCase() : key;
  return ctrlKey || metaKey ? `Mod+${shiftKey ? "Shift+" : ""}${name}` : name;
}

/** Whether the target takes typed text. */
export function isEditable(target: EventTarget | null): boolean {
  const typed = "input:not([type=range], [type=checkbox], [type=radio]), textarea, [contenteditable]";
  return target instanceof Element && target.matches(typed);
}

/** Whether a control has a use of its own for a key. */
export function isUsedBy(target: EventTarget | null, name: string): boolean {
  if (!(target instanceof Element)) return false;
  if (name.startsWith("Mod+")) return isEditable(target) && !target.hasAttribute("data-applied");
  // No number starts with a space, so once one is entered that key plays.
  if (target.matches("input[data-applied]")) return name !== "Space" && !name.startsWith("Page");
  if (isEditable(target)) return true;
  if (target.matches("select")) return name !== "Escape" && !name.startsWith("Page");
  if (target.matches("[type=range]")) return sliderKeys.test(name);
  if (target.matches("[type=radio]") && name.startsWith("Arrow")) return true;
  return (name === "Space" || name === "Enter") && target.matches("button, summary, a, input");
}
