// Runs before the first paint, so that the poster and caption are those of the scenario that will open.
// It follows the order of `openers`.
import type { Manifest } from "../delivery/manifest";
import { showPoster } from "../delivery/poster";
import { chosenTheme } from "./room/theme";
import { workOfEntry, workOfTab } from "./share/keep";

const name = new URLSearchParams(location.search).get("scenario");
const own = workOfEntry() || location.hash.startsWith("#run=") || (name === null && workOfTab());
const { classList, dataset } = document.documentElement;
const theme = chosenTheme();
if (theme) dataset.theme = theme;

function settle(): void {
  const { scenarios }: Manifest = JSON.parse(document.getElementById("release")?.textContent ?? "");
  const entry = own ? undefined : scenarios.find((entry) => name === null || entry.name === name);
  if (theme || entry !== scenarios[0] || !document.querySelector(".poster > svg")) showPoster(entry, theme);
  for (const part of ["title", "description"] as const) {
    document.getElementById(part)?.replaceChildren(entry?.[part] ?? "");
  }
  classList.remove("unsettled");
}

classList.toggle("unsettled", Boolean(own || theme) || name !== null);
document.addEventListener("readystatechange", settle, { once: true });
