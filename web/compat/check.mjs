// Usage: node check.mjs [FOLDER]
// Fails if the scripts or styles in the folder's src use what a browser of oldest.json lacks.
// Syntax is not looked at, since esbuild lowers it for the same browsers.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { lacking } from "./features.mjs";
import { usesInScripts } from "./scripts.mjs";
import { usesInStyle } from "./styles.mjs";

const web = fileURLToPath(new URL("..", import.meta.url));
const folder = resolve(process.argv[2] ?? web);
const read = (...path) => readFileSync(join(...path), "utf8");

/** Features that a browser may lack, each with the reason why no harm comes of it. */
const tolerated = JSON.parse(read(web, "compat/tolerated.json"));
const supplied = JSON.parse(read(web, "src/ui/aria.json")).map((name) => `api.Element.${name}`);
const excused = [...Object.keys(tolerated), ...supplied];
const isExcused = (feature) => excused.some((whole) => `${feature}.`.startsWith(`${whole}.`));

const sheets = readdirSync(join(folder, "src"), { recursive: true })
  .filter((name) => name.endsWith(".css"))
  .map((name) => join(folder, "src", name));
const uses = [
  ...sheets.flatMap((file) => usesInStyle(read(file)).map((use) => ({ ...use, file }))),
  ...usesInScripts(join(folder, "tsconfig.json")),
];

const faults = new Set(
  uses
    .filter(({ feature }) => !isExcused(feature) && lacking(feature).length > 0)
    .map(
      ({ feature, file, line }) =>
        `${relative(".", file)}:${line}: ${feature} is not in ${lacking(feature).join(", ")}`,
    ),
);
if (faults.size > 0) {
  console.error([...faults].join("\n"));
  console.error("Use something older. If its absence does no harm, say why in web/compat/tolerated.json.");
  process.exitCode = 1;
}
