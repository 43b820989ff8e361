// The poster: true stills of the opening run, which play while the engine downloads. A page's
// first script shows them and its second takes over, so all their state is in the document.
import type { Entry, Poster } from "./manifest";

export interface Showing {
  theme?: string;
  /** The step to stand still at, or the last before it that the poster has. Without one, it plays. */
  restsAt?: number;
}

/** A poster that has not come by then no longer holds up the other downloads. */
const patienceMs = 8000;
/** The poster is stretched by up to this factor, so that its plots lie where the live ones will. */
const mostStretch = 1.12;

const picture = (): SVGSVGElement | null => document.querySelector(".poster > svg");

/** Shows a scenario's poster, and resolves once it moves or is given up. */
export async function showPoster(entry: Entry | undefined, { theme, restsAt }: Showing): Promise<void> {
  const holder = document.querySelector<HTMLElement>(".poster");
  // A site that is stored for use offline has nothing to wait for, and stores no posters.
  if (!holder || !entry?.poster || navigator.serviceWorker?.controller) return;
  const [width, height] = sizeFor(holder, entry.poster);
  const least = height > holder.clientHeight && width === entry.poster.narrow[0] ? height : 0;
  const dark =
    (theme ?? "auto") === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
  const svg = await download(`${entry.poster.stem}-${width}-${dark ? "dark" : "light"}.bin`).catch(
    () => undefined,
  );
  if (!svg) return;
  if (least) holder.parentElement?.style.setProperty("--least-height", `${least}px`);
  holder.prepend(svg);
  document.body.classList.add("postered");
  new ResizeObserver(() => {
    const excess = Math.abs(Math.log((holder.clientWidth / holder.clientHeight / width) * height));
    const cropped = least ? "xMidYMin slice" : "xMidYMid meet";
    svg.setAttribute("preserveAspectRatio", excess < Math.log(mostStretch) ? "none" : cropped);
  }).observe(holder);
  play(svg, restsAt);
}

/** The step that the poster shows, if there is one. */
export function posterStep(): number | undefined {
  const step = picture()?.dataset.step;
  return step === undefined ? undefined : Number(step);
}

/** Stops the poster, and returns the step at which the live run carries on. */
export function stopPoster(): number {
  picture()?.classList.add("stopped");
  return posterStep() ?? 0;
}

/** Takes the poster away, with its progress bar. */
export function removePoster(): void {
  document.querySelector(".poster")?.remove();
  document.body.classList.remove("postered");
}

function sizeFor({ clientWidth, clientHeight }: HTMLElement, { wide, narrow }: Poster): [number, number] {
  if (clientWidth < 1.17 * narrow[0]) return narrow; // panels stack below 440 px
  const misfit = ([width, height]: [number, number]): number =>
    Math.abs(width / height - clientWidth / clientHeight);
  return wide.reduce((best, size) => (misfit(size) < misfit(best) ? size : best));
}

async function download(url: string): Promise<SVGSVGElement> {
  const response = await fetch(url, { cache: "force-cache", signal: AbortSignal.timeout(patienceMs) });
  const text = await new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).text();
  return new DOMParser().parseFromString(text, "image/svg+xml").querySelector("svg") as SVGSVGElement;
}

function play(svg: SVGSVGElement, restsAt: number | undefined): void {
  const stills = [...svg.querySelectorAll<SVGElement>("[data-step]")];
  const began = performance.now();
  const isDue = ({ dataset }: SVGElement): boolean =>
    restsAt === undefined
      ? 1000 * Number(dataset.from) <= performance.now() - began
      : Number(dataset.step) <= restsAt;
  const turn = (): void => {
    const shown = stills.filter(isDue).length - 1;
    for (const [i, still] of stills.entries()) still.setAttribute("display", i === shown ? "inline" : "none");
    svg.dataset.step = stills[shown].dataset.step;
    const next = stills[shown + 1];
    if (!next || restsAt !== undefined) return;
    const wait = began + 1000 * Number(next.dataset.from) - performance.now();
    setTimeout(() => svg.isConnected && !svg.classList.contains("stopped") && turn(), wait);
  };
  turn();
}
