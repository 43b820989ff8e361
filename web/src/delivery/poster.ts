import type { Entry } from "./manifest";

/** Shows a scenario's poster, or none, in place of any that the page came with. */
export function showPoster(entry: Entry | undefined, theme = "auto"): void {
  const poster = document.querySelector(".poster");
  poster?.querySelector(":scope > :is(svg, img)")?.remove();
  const dark = theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
  const src = dark ? entry?.dark : entry?.light;
  // A site that is stored for use offline has nothing to wait for, and stores no posters.
  if (!src || navigator.serviceWorker?.controller) return;
  poster?.prepend(Object.assign(new Image(), { src, alt: "" }));
}
