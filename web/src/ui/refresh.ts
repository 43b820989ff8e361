import type { Player, Readout } from "../player";

/** Figures that change faster than this, in milliseconds, cannot be read. */
const interval = 250;

/** Calls `show` as pictures arrive: for each one at rest, and a few times a second in playback. */
export function atReadingPace(player: Player, show: (readout: Readout) => void): void {
  let shownAt = 0;
  player.on("frame", (readout) => {
    if (readout.status.playing && performance.now() - shownAt < interval) return;
    shownAt = performance.now();
    show(readout);
  });
}

/** Like `atReadingPace`, but only while a section is open. */
export function whileOpen(
  player: Player,
  section: HTMLDetailsElement,
  show: (readout: Readout) => void,
): void {
  const refresh = (): void => {
    if (section.open && player.readout) show(player.readout);
  };
  section.addEventListener("toggle", refresh);
  atReadingPace(player, refresh);
}
