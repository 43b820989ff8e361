/** On a small screen the panels stack, and most are out of sight. */
import type { App } from "../app";

/** Pixels from the top of the window to the middle of the panel's title. */
const headroom = 20;

/** Scrolls a panel to the top as the next pictures are drawn, until it keeps its place. Returns what stops that. */
export function scrollToPanel({ player, stage }: App, id: string): () => void {
  let before: number | undefined;
  const stop = player.on("frame", ({ panels }) => {
    const top = panels.find((panel) => panel.id === id && panel.shown)?.titleEnd[1] ?? 0;
    if (top === before || !matchMedia("(width < 1000px), (height < 520px)").matches) return stop();
    before = top;
    scrollBy(0, stage.getBoundingClientRect().top + Math.max(0, top - headroom));
  });
  return stop;
}
