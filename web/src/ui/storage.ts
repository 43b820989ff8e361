/** Browser storage, which may be full or denied. Neither throws here. */

export type Area = "localStorage" | "sessionStorage";

export function succeeds(write: () => void): boolean {
  try {
    write();
    return true;
  } catch {
    return false;
  }
}

export function stored<Value>(area: Area, key: string): Value | undefined {
  let value: Value | undefined;
  succeeds(() => {
    value = JSON.parse(window[area].getItem(key) ?? "null") ?? undefined;
  });
  return value;
}

export function storedKeys(area: Area): string[] {
  const keys: string[] = [];
  succeeds(() => keys.push(...Object.keys(window[area])));
  return keys;
}

export function discard(area: Area, key: string): void {
  succeeds(() => window[area].removeItem(key));
}

/** Reports whether the value is written. If not, the key is left empty, or an older value would come back. */
export function store(area: Area, key: string, value: unknown): boolean {
  const written = succeeds(() => window[area].setItem(key, JSON.stringify(value ?? null)));
  if (!written) discard(area, key);
  return written;
}

/** Keeps a value over a reload of this tab: in session storage, or failing that in the history entry. */
export function keepInTab(key: string, value: unknown): boolean {
  const inStorage = store("sessionStorage", key, value);
  if (inStorage && history.state?.[key] === undefined) return true;
  const state = { ...history.state, [key]: inStorage ? undefined : value };
  return succeeds(() => history.replaceState(state, "")) || inStorage;
}

export function keptInTab<Value>(key: string): Value | undefined {
  return stored<Value>("sessionStorage", key) ?? history.state?.[key] ?? undefined;
}

/** Whether the page came back by a reload, Back or Forward, and not by a new address. */
export function returned(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type !== "navigate";
}
