import { type Child, h } from "../../ui/dom";

/** A part of the Settings panel that opens on demand. Closed, it shows the gist of what it holds. */
export interface Fold {
  element: HTMLDetailsElement;
  title: HTMLElement;
  gist: HTMLElement;
}

export function fold(id: string, name: string, ...content: Child[]): Fold {
  const title = h("span", { class: "fold-title" }, name);
  const gist = h("span", { class: "gist" });
  const body = h("div", { class: "fold-body" }, ...content);
  const element = h("details", { class: "fold", "data-fold": id }, h("summary", {}, title, gist), body);
  return { element, title, gist };
}
