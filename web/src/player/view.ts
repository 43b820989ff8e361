import { learners } from "../generated/learners";
import type { View } from "./types";

export const defaultView: View = {
  chosen: -1,
  panels: null,
  compare: [],
  anatomy: false,
  forecast: ["error"],
  zoom: null,
  fiedler: false,
};

export const forecastParts = ["error", "split", "band", "mode"] as const;

export const methods: readonly string[] = learners.map(({ type }) => type);

const isListOf = (value: unknown, fits: (entry: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(fits);

const rules: Record<string, [expected: string, fits: (value: unknown) => boolean]> = {
  chosen: ["a node's number, or -1", (value) => Number.isSafeInteger(value) && Number(value) >= -1],
  panels: [
    "a list of panels, or null",
    (value) => value === null || isListOf(value, (id) => typeof id === "string"),
  ],
  compare: [
    `a list of ${methods.join(", ")}`,
    (value) => isListOf(value, (method) => methods.includes(method as string)),
  ],
  forecast: [
    `a list of ${forecastParts.join(", ")}`,
    (value) => isListOf(value, (part) => forecastParts.some((known) => known === part)),
  ],
  anatomy: ["true or false", (value) => typeof value === "boolean"],
  zoom: [
    "[lo, hi] with lo below hi, or null",
    (value) =>
      value === null ||
      (Array.isArray(value) && value.length === 2 && value.every(Number.isFinite) && value[0] < value[1]),
  ],
  fiedler: ["true or false", (value) => typeof value === "boolean"],
};

/** A view may come from a link or a lesson, so it is checked. Undefined fields are left out. */
export function checkedView(view: Partial<View>): Partial<View> {
  const entries = Object.entries(view).filter(([, value]) => value !== undefined);
  for (const [key, value] of entries) {
    const rule = Object.hasOwn(rules, key) ? rules[key] : undefined;
    if (!rule) throw new Error(`view: "${key}" is not one of ${Object.keys(rules).join(", ")}`);
    const [expected, fits] = rule;
    if (!fits(value)) {
      throw new Error(`view.${key}: expected ${expected}, but found ${JSON.stringify(value)}`);
    }
  }
  return Object.fromEntries(entries);
}
