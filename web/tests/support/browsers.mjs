// Plain JavaScript, so that the benchmark can import it too.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The program that an environment variable names, or else the first of names on PATH.
 * @param {string} setting
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(setting, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return (
    process.env[setting] || names.flatMap((name) => folders.map((dir) => join(dir, name))).find(existsSync)
  );
}

/** Playwright's launch options: the installed Chromium, with software WebGL where there is no GPU. */
export function chromiumOptions() {
  return {
    executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: ["--enable-unsafe-swiftshader", "--disable-quic"],
  };
}
