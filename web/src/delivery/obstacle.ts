// What keeps Hearsay from running at all. This must itself run in browsers far older than the supported ones.
import oldest from "../../compat/oldest.json";
import type { Entry } from "./manifest";

/** A module with one function, which returns a vector. */
const withSimd =
  "\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\x0a\x08\x01\x06\0\x41\0\xfd\x0f\x0b";

/** The reason why nothing can run here, if there is one. `downloads` is false for the single file. */
export function obstacle(downloads: boolean): string | undefined {
  if (typeof WebAssembly !== "object")
    return "Hearsay needs WebAssembly, which is missing or turned off in this browser, as it is in Lockdown Mode.";
  const isRecent =
    WebAssembly.validate(Uint8Array.from(withSimd, (byte) => byte.charCodeAt(0))) &&
    typeof DecompressionStream === "function" &&
    CSS.supports("height", "1dvh");
  if (!isRecent)
    return `This browser is too old to run Hearsay, which needs Safari ${oldest.safari}, Firefox ${oldest.firefox}, Chrome ${oldest.chrome} or later.`;
  // A sandbox takes away the origin, and with it the right to read the site's files and to start a Worker.
  if (downloads && self.origin === "null" && location.protocol !== "file:")
    return 'Hearsay cannot run in this sandbox. Its iframe needs sandbox="allow-scripts allow-same-origin".';
  return undefined;
}

/** Says the reason in place of the progress bar. */
export function showObstacle(reason: string): void {
  const notice = document.createElement("p");
  notice.className = "obstacle";
  notice.setAttribute("role", "alert");
  notice.textContent = reason;
  document.querySelector(".poster > label")?.remove();
  document.body.append(notice);
}

/** Shows a scenario's picture where its poster cannot be read. */
export function showStill(entry: Entry | undefined, theme = "auto"): void {
  if (!entry?.thumbnails || document.querySelector(".poster > svg")) return;
  const dark = theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
  const src = entry.thumbnails[dark ? 1 : 0];
  document.querySelector(".poster")?.prepend(Object.assign(new Image(), { src, alt: "" }));
}
