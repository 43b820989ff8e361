import type { Player } from "../player";

/** How long a player is far off screen before it gives its memory back. */
const graceMs = 2000;

/**
 * Pauses playback while this frame is off screen, and resumes it on its return. Far off, it also frees what it can.
 * Returns the function that cancels the resumption, for when the run is paused on purpose meanwhile.
 */
export function pauseOffScreen(player: Player): () => void {
  let visible = true;
  let held = false;
  const update = (): void => {
    const { playing, seeking } = player.status;
    if (visible && held) {
      held = false;
      player.attempt(player.play());
    } else if (!visible && playing && seeking === null) {
      held = true;
      player.attempt(player.pause());
    }
  };
  // With no root, the observer measures against the top page's viewport, across origins too.
  new IntersectionObserver((entries) => {
    visible = entries[entries.length - 1].isIntersecting;
    update();
  }).observe(document.documentElement);
  player.on("status", update);
  releaseFarAway(player);
  return () => {
    held = false;
  };
}

/** A page may hold only some sixteen WebGL contexts, and each player takes tens of megabytes. */
function releaseFarAway(player: Player): void {
  let timer: number | undefined;
  const update = (entries: IntersectionObserverEntry[]): void => {
    const away = !entries[entries.length - 1].isIntersecting;
    player.setAway(away);
    clearInterval(timer);
    // Again and again, since a method that is called meanwhile brings the engine back.
    if (away) timer = self.setInterval(() => player.attempt(player.release()), graceMs);
  };
  // Across origins the margin is ignored, so there any distance off screen is far.
  new IntersectionObserver(update, { rootMargin: "100%" }).observe(document.documentElement);
}
