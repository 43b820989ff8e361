// Typesets the formulas of docs/ as MathML, so that the site builds without Node.js and shows them
// without a script. `make generate` runs it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import temml from "temml";

const docs = new URL("../../../docs/", import.meta.url);
// A math block, other code (to pass over it), or $…$.
const pieces = /^```math\n(?<block>[\s\S]*?)^```|^ *```[\s\S]*?^ *```|`[^`]*`|\$(?<inline>[^\s$][^\n$]*)\$/gm;

const formulas = {};
for (const name of readdirSync(docs).filter((name) => name.endsWith(".md"))) {
  for (const { groups } of readFileSync(new URL(name, docs), "utf8").matchAll(pieces)) {
    const tex = groups.block ?? groups.inline;
    if (tex === undefined) continue;
    const markup = temml.renderToString(tex, { displayMode: tex === groups.block, throwOnError: true });
    // A strict Content-Security-Policy forbids style attributes; manual.css does their work.
    formulas[tex] = markup.replaceAll(/ style="[^"]*"/g, "");
  }
}
writeFileSync(new URL("formulas.json", import.meta.url), `${JSON.stringify(formulas, null, 1)}\n`);
