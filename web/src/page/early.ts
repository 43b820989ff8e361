// Runs before the first paint, so that the poster and caption are those of the scenario that will open.
// It follows the order of `openers`. The page's own script is fetched only once the poster moves.
import type { Manifest } from "../delivery/manifest";
import { obstacle, showObstacle, showStill } from "../delivery/obstacle";
import { showPoster } from "../delivery/poster";
import type { Api } from "../player/types";
import { chosenTheme } from "./room/theme";
import { workOfEntry, workOfTab } from "./share/keep";

const query = new URLSearchParams(location.search);
const name = query.get("scenario");
const own = workOfEntry() || location.hash.startsWith("#run=") || (name === null && workOfTab());
const { classList, dataset } = document.documentElement;
const theme = chosenTheme();
if (theme) dataset.theme = theme;

const main = Object.assign(document.createElement("script"), { src: document.currentScript?.dataset.then });
const refusal = obstacle(!main.src.startsWith("data:"));

async function settle(): Promise<void> {
  if (refusal) showObstacle(refusal);
  const { scenarios }: Manifest = JSON.parse(document.getElementById("release")?.textContent ?? "");
  const isOther = own || query.has("lesson");
  const entry = isOther ? undefined : scenarios.find((entry) => name === null || entry.name === name);
  for (const part of ["title", "description"] as const) {
    document.getElementById(part)?.replaceChildren(entry?.[part] ?? "");
  }
  classList.remove("unsettled");
  const restsAt = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : undefined;
  await showPoster(entry, { theme, restsAt }).catch(() => {}); // the page can do without it
  if (refusal) showStill(entry, theme);
  else document.body.append(main);
}

/** `window.hearsay` until the page's script replaces it, and is given the calls made so far. */
function standIn(): Api {
  const real = new Promise<Api>((resolve, reject) => {
    if (refusal) reject(new Error(refusal));
    main.onload = () => resolve(Reflect.get(window, "hearsay"));
  });
  const ready = real.then((api) => api.ready);
  ready.catch(() => {}); // the page shows the reason, so nobody need listen
  return {
    ready,
    load: (text) => real.then((api) => api.load(text)),
    play: () => real.then((api) => api.play()),
    pause: () => real.then((api) => api.pause()),
    seek: (step) => real.then((api) => api.seek(step)),
    result: () => real.then((api) => api.result()),
  };
}

Object.assign(window, { hearsay: standIn() });
classList.toggle("unsettled", Boolean(own) || location.search !== "");
document.addEventListener("readystatechange", settle, { once: true });
