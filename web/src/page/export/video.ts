/** Records the run as it plays. The stage's labels are DOM text, so each frame is drawn from SVG. */
import type { Player } from "../../player";
import { count } from "../../ui/format";
import { asImage, drawFigure, newCanvas } from "./picture";
import { save } from "./save";

const [width, height, captionHeight] = [1280, 720, 48];
const formats = ["video/webm;codecs=vp8", "video/webm", "video/mp4"];
/** Milliseconds for which the last picture stays. */
const lastLook = 600;

/** Plays and records until the run halts, another is loaded or `stop` is aborted, then saves the video. */
export async function recordVideo(player: Player, fromStart: boolean, stop: AbortSignal): Promise<void> {
  const mimeType = formats.find((format) => globalThis.MediaRecorder?.isTypeSupported(format));
  if (!mimeType) throw new Error("This browser cannot record video; save figures instead.");
  if (fromStart) await player.seek(0);
  const context = newCanvas(width, height);
  await paint(player, context);

  const stream = context.canvas.captureStream();
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: 6e6 });
  const parts: Blob[] = [];
  recorder.ondataavailable = ({ data }) => parts.push(data);
  const stopped = new Promise((resolve) => recorder.addEventListener("stop", resolve));
  let replaced = false;
  const unlisten = player.on("scenario", ({ cause }) => {
    replaced ||= cause === "load";
  });
  const { title } = player.scenario ?? {};
  recorder.start();
  try {
    await paint(player, context);
    await player.play();
    while (!stop.aborted && !replaced && !player.status.halt && recorder.state === "recording") {
      await paint(player, context);
    }
    for (const end = performance.now() + lastLook; !replaced && performance.now() < end; ) {
      await paint(player, context);
    }
  } finally {
    unlisten();
    recorder.stop();
    await stopped;
    for (const track of stream.getTracks()) track.stop();
    const type = mimeType.replace(/;.*/, "");
    const video = new Blob(parts, { type });
    if (video.size > 0) save(title, `.${type.replace("video/", "")}`, video);
    else player.report("The browser recorded nothing; save figures instead.");
  }
}

/** Draws one frame: the picture, under the title and the step. */
async function paint(player: Player, context: CanvasRenderingContext2D): Promise<void> {
  const margin = 16;
  const { dark, clock } = player.picture.view as { dark?: boolean; clock?: number };
  const { step, text } = await drawFigure(player, { width, height: height - captionHeight, dark, clock });
  const image = await asImage(text);
  await new Promise(requestAnimationFrame);
  context.drawImage(image, 0, 0, 1, 1, 0, 0, width, height); // its corner has the background's colour
  context.drawImage(image, 0, captionHeight);
  context.fillStyle = getComputedStyle(document.body).color;
  context.font = "600 20px Helvetica, Arial, sans-serif";
  context.textAlign = "left";
  context.fillText(player.scenario?.title ?? "", margin, 34, width - 260);
  context.font = "20px Helvetica, Arial, sans-serif";
  context.textAlign = "right";
  context.fillText(`k = ${count(step)}`, width - margin, 34);
}
