import type { Player } from "../player";

/**
 * Pauses playback while this frame is off screen, and resumes it on its return.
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
  return () => {
    held = false;
  };
}
