import { type Attributes, button, svg } from "./dom";

/** Outlines on a 20×20 grid. */
const paths = {
  play: "M6.5 4.2v11.6l9.5-5.8z",
  pause: "M6 4.5h2v11H6zM12 4.5h2v11h-2z",
  restart: "M5 5v10M15 5v10l-7-5z",
  step: "M15 5v10M5 5v10l7-5z",
  seed: "M6 3.5h8A2.5 2.5 0 0 1 16.5 6v8a2.5 2.5 0 0 1-2.5 2.5H6A2.5 2.5 0 0 1 3.5 14V6A2.5 2.5 0 0 1 6 3.5zM7 7h.2M10 10h.2M13 13h.2",
  stop: "M5 17V3.5h10l-2.5 3.5 2.5 3.5H5",
  plus: "M10 5v10M5 10h10",
  minus: "M5 10h10",
  left: "M12 5l-5 5 5 5",
  right: "M8 5l5 5-5 5",
  close: "M5.5 5.5l9 9M14.5 5.5l-9 9",
  present: "M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4",
  enlarge: "M11.5 3.5h5v5M16.5 3.5l-5 5M8.5 16.5h-5v-5M3.5 16.5l5-5",
  shrink: "M16.5 8.5h-5v-5M11.5 8.5l5.5-5.5M3.5 11.5h5v5M8.5 11.5L3 17",
  theme: "M16.3 11.8A6.6 6.6 0 0 1 8.2 3.7a6.6 6.6 0 1 0 8.1 8.1z",
  help: "M7 7.3a3 3 0 1 1 4.4 2.7c-.9.5-1.4 1.1-1.4 2.2M10 15.5v.2",
  undo: "M7 4L3.5 7.5 7 11M4 7.5h8a4.2 4.2 0 0 1 0 8.5H8",
  redo: "M13 4l3.5 3.5L13 11M16 7.5H8A4.2 4.2 0 0 0 8 16h4",
};

export type IconName = keyof typeof paths;

export function icon(name: IconName): SVGElement {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 20 20", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: paths[name] }));
}

export function iconButton(
  name: IconName,
  label: string,
  onclick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const named = { class: "quiet square", "aria-label": label, title: label };
  return button(icon(name), onclick, { ...named, ...attributes });
}
