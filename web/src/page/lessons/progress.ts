/** What a student has done, kept in this browser. Each write starts from storage, which other tabs share. */
import { discard, store, stored, storedKeys } from "../../ui/storage";
import type { Sitting } from "./lesson";

export interface Progress {
  name: string;
  /** For each part, whether its explanation was reached or its goal met. */
  done: boolean[];
}

/** Several sites may share an origin, and with it their storage. */
const prefix = `hearsay-course ${location.pathname.replace(/[^/]*$/, "")} `;
const [progressKey, studentKey] = [`${prefix}progress`, `${prefix}student`];

/** The lessons that were begun, the latest last. */
export function progress(): Progress[] {
  return stored<Progress[]>("localStorage", progressKey) ?? [];
}

export function markDone({ source: { name }, lesson, index }: Sitting): void {
  if (name === undefined) return;
  const all = progress();
  const before = all.find((each) => each.name === name)?.done;
  const done = lesson.parts.map((_, part) => part === index || before?.[part] === true);
  store("localStorage", progressKey, [...all.filter((each) => each.name !== name), { name, done }]);
}

export function keptStudent(): string {
  return stored<string>("localStorage", studentKey) ?? "";
}

export function keepStudent(name: string): void {
  store("localStorage", studentKey, name);
}

const attemptKey = ({ lesson, index }: Sitting): string => `${prefix}attempt ${index} ${lesson.title}`;

/** The scenario as the student last left this challenge. */
export function keptAttempt(sitting: Sitting): string | undefined {
  return stored<string>("localStorage", attemptKey(sitting));
}

export function keepAttempt(sitting: Sitting, text: string | undefined): void {
  store("localStorage", attemptKey(sitting), text);
}

/** Forgets progress, name and attempts, and returns the function that brings them back. */
export function forgetProgress(): () => void {
  const keys = storedKeys("localStorage").filter((key) => key.startsWith(prefix));
  const values = keys.map((key) => stored("localStorage", key));
  for (const key of keys) discard("localStorage", key);
  return () => {
    for (const [i, key] of keys.entries()) store("localStorage", key, values[i]);
  };
}
