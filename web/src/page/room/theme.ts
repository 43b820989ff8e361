/** The visitor's choice of light or dark, which lasts from visit to visit. */
import { keepInTab, keptInTab, store, stored } from "../../ui/storage";

export type Theme = "light" | "dark";

const key = "hearsay-theme";

export function chosenTheme(): Theme | undefined {
  return stored<Theme>("localStorage", key) ?? keptInTab<Theme>(key);
}

/** Choosing what the system prefers goes back to following it. */
export function chooseTheme(theme: Theme): void {
  const choice = matchMedia(`(prefers-color-scheme: ${theme})`).matches ? undefined : theme;
  keepInTab(key, store("localStorage", key, choice) ? undefined : choice);
}
