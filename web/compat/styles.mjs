// Names the features that CSS uses.
import { parse, walk } from "css-tree";
import { entryOf } from "./features.mjs";

/** The features under a path, by the last part of their own: "color-mix" is css.types.color.color-mix. */
function byName(path, depth) {
  const names = Object.keys(entryOf(path)).filter((name) => name !== "__compat");
  const deeper = depth > 1 ? names.flatMap((name) => byName(`${path}.${name}`, depth - 1)) : [];
  return [...deeper, ...names.map((name) => [name, `${path}.${name}`])];
}

const functions = new Map([...byName("css.types", 2), ["var", "css.properties.custom-property.var"]]);

function featuresOf(node, { declaration, atrule }) {
  const ofValue = declaration ? [`css.properties.${declaration.property}.${node.name}`] : [];
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.${atrule?.name ?? "media"}.${node.name}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return ofValue;
    case "Function":
      return [...ofValue, functions.get(node.name) ?? `css.types.${node.name}`];
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    default:
      return [];
  }
}

/**
 * What stands under `@supports` is left out. So are nesting and range queries, which esbuild lowers.
 * @param {string} text
 * @param {"stylesheet" | "selectorList" | "mediaQueryList"} context
 * @returns {{ feature: string, line: number }[]}
 */
export function usesInStyle(text, context = "stylesheet") {
  const uses = [];
  walk(parse(text, { context, positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    for (const feature of featuresOf(node, this)) uses.push({ feature, line: node.loc.start.line });
    // css-tree leaves a nested rule that starts with a name, and the fallback of var(), as text.
    if (node.type === "Raw" && context === "stylesheet") {
      for (const [, colon, name] of node.value.matchAll(/(:?)([\w-]+)\(/g)) {
        const feature = colon ? `css.selectors.${name}` : functions.get(name);
        if (feature) uses.push({ feature, line: node.loc.start.line });
      }
    }
  });
  return uses;
}
