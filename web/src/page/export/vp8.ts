/** Turns the pictures on a canvas into VP8 frames, one for each, however long that takes. */
import type { Chunk, Format } from "./webm";

export interface Encoder {
  /** Takes the canvas as it is now. */
  add(): Promise<void>;
  finish(): Promise<Chunk[]>;
}

/** Frames from one key frame to the next. */
const keyInterval = 50;

export async function newEncoder(canvas: HTMLCanvasElement, format: Format): Promise<Encoder> {
  const { width, height, frameMs } = format;
  const config = { codec: "vp8", width, height, bitrate: 4e6, framerate: 1000 / frameMs };
  // WebCodecs is missing over plain HTTP, and before Firefox 130.
  const support = await globalThis.VideoEncoder?.isConfigSupported(config);
  return support?.supported ? withWebCodecs(canvas, config, frameMs) : withWebp(canvas);
}

function withWebCodecs(canvas: HTMLCanvasElement, config: VideoEncoderConfig, frameMs: number): Encoder {
  const chunks: Chunk[] = [];
  let count = 0;
  let wake = (): void => {};
  const encoder = new globalThis.VideoEncoder({
    output(chunk) {
      const data = new Uint8Array(chunk.byteLength);
      chunk.copyTo(data);
      chunks.push({ data, key: chunk.type === "key" });
      wake();
    },
    error: () => wake(), // the encoder is then closed, and its next call throws
  });
  encoder.configure(config);
  return {
    async add() {
      const time = { timestamp: 1000 * frameMs * count, duration: 1000 * frameMs };
      const frame = new globalThis.VideoFrame(canvas, time);
      encoder.encode(frame, { keyFrame: count++ % keyInterval === 0 });
      frame.close();
      // Each waiting frame holds 4 MB.
      if (encoder.encodeQueueSize > 2) await new Promise<void>((resolve) => (wake = resolve));
    },
    async finish() {
      await encoder.flush();
      encoder.close();
      return chunks;
    },
  };
}

/** A lossy WebP picture holds a VP8 key frame. The video comes out larger. */
function withWebp(canvas: HTMLCanvasElement): Encoder {
  const chunks: Chunk[] = [];
  return {
    async add() {
      const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/webp", 0.85));
      if (picture?.type !== "image/webp") {
        throw new Error("This browser cannot record video here; export an animation instead.");
      }
      const file = new DataView(await picture.arrayBuffer());
      const [name, size] = [(at: number) => file.getUint32(at), (at: number) => file.getUint32(at + 4, true)];
      let at = 12;
      while (name(at) !== 0x56503820 /* "VP8 " */) at += 8 + size(at) + (size(at) % 2);
      chunks.push({ data: new Uint8Array(file.buffer, at + 8, size(at)), key: true });
    },
    finish: async () => chunks,
  };
}
