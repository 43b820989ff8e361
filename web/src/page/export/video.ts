/** Records the run as it plays. The stage's labels are DOM text, so each frame is drawn from SVG. */
import type { Player } from "../../player";
import { count } from "../../ui/format";
import { asImage, drawFigure, newCanvas } from "./picture";
import { save } from "./save";
import { newEncoder } from "./vp8";
import { webm } from "./webm";

const [width, height, captionHeight, frameMs] = [1280, 720, 48, 40];
/** Frames for which the last picture stays. */
const lastLook = 15;

/**
 * Plays and records until the run halts, another is loaded or `stop` is aborted, then saves the video.
 * Playback follows the video's clock meanwhile, so a slow computer makes the same video, more slowly.
 */
export async function recordVideo(player: Player, fromStart: boolean, stop: AbortSignal): Promise<void> {
  const format = { width, height, frameMs };
  const context = newCanvas(width, height);
  const encoder = await newEncoder(context.canvas, format);
  const { title } = player.scenario ?? {};
  let replaced = false;
  const unlisten = player.on("scenario", ({ cause }) => {
    replaced ||= cause === "load";
  });
  player.keepTime(false);
  try {
    if (fromStart) await player.seek(0);
    await player.play();
    for (let clock = 0; !replaced; ) {
      const due = new Promise((resolve) => setTimeout(resolve, frameMs));
      const isLast = stop.aborted || player.status.halt !== null;
      await paint(player, context, clock);
      await encoder.add();
      if (isLast) break;
      if (player.status.playing) clock += frameMs / 1000;
      await Promise.all([player.playFor(frameMs / 1000), due]);
    }
    for (let i = 0; i < lastLook; i++) await encoder.add();
  } finally {
    unlisten();
    player.keepTime(true);
    const chunks = await encoder.finish();
    if (chunks.length > 0) save(title, ".webm", webm(chunks, format));
  }
}

/** Draws one frame: the picture, under the title and the step. */
async function paint(player: Player, context: CanvasRenderingContext2D, clock: number): Promise<void> {
  const margin = 16;
  const { dark } = player.picture.view;
  const { step, text } = await drawFigure(player, { width, height: height - captionHeight, dark, clock });
  const image = await asImage(text);
  const { color, backgroundColor } = getComputedStyle(document.documentElement);
  context.fillStyle = backgroundColor;
  context.fillRect(0, 0, width, captionHeight);
  context.drawImage(image, 0, captionHeight);
  context.fillStyle = color;
  context.font = "600 20px Helvetica, Arial, sans-serif";
  context.textAlign = "left";
  context.fillText(player.scenario?.title ?? "", margin, 34, width - 260);
  context.font = "20px Helvetica, Arial, sans-serif";
  context.textAlign = "right";
  context.fillText(`k = ${count(step)}`, width - margin, 34);
}
