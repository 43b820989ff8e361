import { h } from "../../ui/dom";

/** A blank line starts a paragraph. Nothing else in a lesson's text has a meaning. */
export function paragraphs(text: string): HTMLElement[] {
  return text.split(/\n\s*\n/).flatMap((words) => (words.trim() ? [h("p", {}, words)] : []));
}

/** Text that is shown on demand, or nothing if there is none. */
export function folded(title: string, text: string): HTMLElement[] {
  if (!text) return [];
  return [h("details", {}, h("summary", {}, title), h("div", { class: "stack" }, ...paragraphs(text)))];
}
