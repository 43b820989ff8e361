// Names the features that TypeScript uses. The type checker says whose member a name is.
import * as ast from "typescript/ast";
import { API } from "typescript/sync";
import { entryOf } from "./features.mjs";
import { usesInStyle } from "./styles.mjs";

/** Functions whose first argument is CSS. */
const takingStyle = {
  querySelector: "selectorList",
  querySelectorAll: "selectorList",
  matches: "selectorList",
  closest: "selectorList",
  matchMedia: "mediaQueryList",
};

const isBuiltIn = (symbol) => symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));

/** MDN's name for an interface of TypeScript's library. */
function publicName(name) {
  if (/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array/.test(name)) return "TypedArray";
  return name.replace(/^Readonly|Constructor$|(?<=Iterator)Object$|(?<=^CSSStyle)Properties$/g, "");
}

/** The first of the ways in which MDN may list a member of one of these interfaces. */
function member(owners, name) {
  const paths = (owner) => [
    `api.${owner}.${name}`,
    `api.${owner}.${name}_static`,
    `api.${owner}.${name.replace(/^on(.*)/, "$1_event")}`,
    `javascript.builtins.${publicName(owner)}.${name}`,
    ...(owner === "WebAssembly" ? [`webassembly.api.${name}`, `webassembly.api.${name}_static`] : []),
    ...(owner === "Window" ? [`api.${name}`, `javascript.builtins.${name}`] : []),
  ];
  return owners.flatMap(paths).find(entryOf);
}

/** The names of a type and of all that it extends. MDN lists a mixin's members under those that use it. */
function lineage(checker, type) {
  if (!type) return [];
  if (type.isUnionType() || type.isIntersectionType())
    return type.getTypes().flatMap((part) => lineage(checker, part));
  const symbol = checker.getApparentType(type).getSymbol();
  if (!symbol) return [];
  const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
  return [symbol.name, ...bases.flatMap((base) => lineage(checker, base))];
}

/** The interfaces in which a name is looked up. */
function ownersOf(checker, name, symbol) {
  const { parent } = name;
  const receiver = ast.isPropertyAccessExpression(parent) && parent.name === name && parent.expression;
  if (!receiver || receiver.text === "globalThis") return ["Window"];
  const declarer = symbol.getParent()?.name ?? "";
  if (entryOf(`api.${declarer}.${name.text}`)) return [declarer];
  return [declarer, receiver.text ?? "", ...lineage(checker, checker.getTypeAtLocation(receiver))];
}

/** What a call asks for by its arguments: an event, a selector, a format or an option. */
function argumentFeatures({ arguments: given = [] }, name, feature, owners) {
  const [first] = given;
  const text = first && ast.isStringLiteral(first) ? first.text : undefined;
  if (text && Object.hasOwn(takingStyle, name))
    return usesInStyle(text, takingStyle[name]).map((use) => use.feature);
  if (text && name === "addEventListener") return [member(owners, `on${text}`)];
  const called = entryOf(`${feature}.${name}`) ? `${feature}.${name}` : feature; // a constructor
  const options = given.flatMap(keysOf).map((key) => `${called}.options_${key}_parameter`);
  return [called, `${called}.${text}`, ...options];
}

function keysOf(node) {
  return node && ast.isObjectLiteralExpression(node)
    ? node.properties.flatMap((part) => part.name?.text ?? [])
    : [];
}

/** The tag, attributes and listeners that ui/dom's `h` is given. */
function markupFeatures({ arguments: [{ text: tag }, attributes] }) {
  const ofKey = (key) => [
    `html.elements.${tag}.${key}`,
    `html.global_attributes.${key}`,
    key.startsWith("on") ? member(["HTMLElement", "Element"], key) : undefined,
  ];
  return [`html.elements.${tag}`, ...keysOf(attributes).flatMap(ofKey)];
}

function featuresOf(checker, name, symbol) {
  const whole = name.parent.name === name && ast.isPropertyAccessExpression(name.parent) ? name.parent : name;
  const user = whole.parent.expression === whole ? whole.parent : undefined;
  if (name.text === "h" && user?.arguments) return markupFeatures(user);
  // `?.` and `typeof` allow for its absence.
  if (!isBuiltIn(symbol) || user?.questionDotToken || (user && ast.isTypeOfExpression(user))) return [];
  const owners = ownersOf(checker, name, symbol);
  const feature = member(owners, name.text);
  return [feature, ...(user?.arguments ? argumentFeatures(user, name.text, feature, owners) : [])];
}

function namesIn(node, names = []) {
  if (ast.isIdentifier(node)) {
    const { parent } = node;
    if (parent.name !== node || ast.isPropertyAccessExpression(parent)) names.push(node);
  } else if (!ast.isTypeNode(node) || ast.isExpressionWithTypeArguments(node))
    node.forEachChild((child) => void namesIn(child, names));
  return names;
}

/**
 * @param {string} config The absolute path of a tsconfig.json.
 * @returns {{ feature: string, file: string, line: number }[]}
 */
export function usesInScripts(config) {
  const api = new API();
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [config] }).getProjects();
    const files = program
      .getSourceFileNames()
      .filter((file) => !file.endsWith(".d.ts") && file.endsWith(".ts"));
    return files.flatMap((file) => {
      const source = program.getSourceFile(file);
      const names = namesIn(source);
      return checker.getSymbolAtLocation(names).flatMap((symbol, i) =>
        featuresOf(checker, names[i], symbol)
          .filter(Boolean)
          .map((feature) => ({
            feature,
            file,
            line: source.getLineAndCharacterOfPosition(names[i].end).line + 1,
          })),
      );
    });
  } finally {
    api.close();
  }
}
