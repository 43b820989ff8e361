/** Picks a setting to sweep: one that the engine suggests, or any key by its path. */

import type { Setting, Suggestion } from "../../generated/study";
import { field, h, select } from "../../ui/dom";

const none = "";
const other = "other";

export class SettingChooser {
  readonly element: HTMLElement;

  readonly #optional: boolean;
  readonly #list = select([], () => this.#choose());
  readonly #path = h("input", { type: "text", spellcheck: "false", placeholder: "problem.kernel.width" });
  readonly #values = h("input", { type: "text", spellcheck: "false" });
  readonly #pathField = field("Path", this.#path);
  readonly #valuesField = field("Values", this.#values);
  #suggestions: Suggestion[] = [];

  constructor(label: string, optional: boolean) {
    this.#optional = optional;
    const fields = [field(label, this.#list), this.#pathField, this.#valuesField];
    this.element = h("div", { class: "stack study-setting" }, ...fields);
  }

  get setting(): Setting | undefined {
    const chosen = this.#list.value;
    if (chosen === none) return undefined;
    return { path: chosen === other ? this.#path.value : chosen, values: this.#values.value };
  }

  /**
   * Lists the settings of a scenario. After a mere edit, a choice that it still has is kept, with
   * any values that were typed for it.
   */
  offer(suggestions: Suggestion[], isAnother: boolean): void {
    const before = this.#list.value;
    const typed = this.#values.value !== this.#suggested(before);
    this.#suggestions = suggestions;
    this.#list.replaceChildren(
      ...(this.#optional ? [new Option("None", none)] : []),
      ...suggestions.map(({ label, path }) => new Option(label, path)),
      new Option("Another key…", other),
    );
    const kept = isAnother ? undefined : [...this.#list.options].find((option) => option.value === before);
    if (kept) kept.selected = true;
    if (!kept || !typed) this.#choose();
  }

  #suggested(chosen: string): string {
    return this.#suggestions.find(({ path }) => path === chosen)?.values ?? "";
  }

  #choose(): void {
    const chosen = this.#list.value;
    this.#values.value = this.#suggested(chosen);
    this.#pathField.hidden = chosen !== other;
    this.#valuesField.hidden = chosen === none;
  }
}
