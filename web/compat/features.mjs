// Looks features up in MDN's compatibility data. A feature is a path in that data, such as "css.selectors.has".
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const data = require("@mdn/browser-compat-data");
const desktop = require("./oldest.json");
const oldest = { ...desktop, safari_ios: desktop.safari, chrome_android: desktop.chrome };

/** @param {string} feature */
export function entryOf(feature) {
  return feature.split(".").reduce((at, key) => (at && Object.hasOwn(at, key) ? at[key] : undefined), data);
}

/**
 * The oldest supported browsers that lack a feature, or have it only behind a flag or under another name.
 * @param {string} feature
 * @returns {string[]}
 */
export function lacking(feature) {
  const support = entryOf(feature)?.__compat?.support ?? {};
  return Object.entries(oldest)
    .filter(([name, version]) => support[name] && ![support[name]].flat().some((way) => works(way, version)))
    .map((browser) => browser.join(" "));
}

function works({ version_added, version_removed, flags, prefix, alternative_name }, version) {
  const reached = (release) =>
    /\d/.test(release) && release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return reached(version_added) && !reached(version_removed) && !flags && !prefix && !alternative_name;
}
