// The parameters of a plain iframe's address. Hosts add their own, such as utm_source, so others are let be.
import { lookAttributes, openingAttributes, type Settings } from "./protocol";

const names: string[] = [...openingAttributes, ...lookAttributes];

function parameters(query: string): [key: string, value: string][] {
  return [...new URLSearchParams(query)].map(([key, value]) => [key.toLowerCase(), value]);
}

export function settingsOf(query: string): Settings {
  return Object.fromEntries(parameters(query).filter(([key]) => names.includes(key)));
}

/** A remark on each parameter that looks like a slip for a real one. */
export function slipsIn(query: string): string[] {
  return parameters(query).flatMap(([key]) => {
    const meant = !names.includes(key) && names.find((name) => isNear(name, key.replace(/^amp;/, "")));
    return meant ? `The address has "${key}", which is ignored. Did you mean "${meant}"?` : [];
  });
}

/** Whether leaving at most one letter out of each makes two words the same. */
function isNear(a: string, b: string): boolean {
  const shortened = (word: string): string[] => [
    word,
    ...[...word].map((_, i) => word.slice(0, i) + word.slice(i + 1)),
  ];
  return shortened(a).some((word) => shortened(b).includes(word));
}
