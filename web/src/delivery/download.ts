import type { Binary } from "./manifest";

/** How the downloads stand. */
export interface Progress {
  /** Of the binary now loading, from 0 to 1. */
  fraction: number;
  /** Why the last attempt failed, while another is due. */
  failure?: string;
}

/** The name of the Cache that holds the binaries. */
export const binaryCache = "hearsay-binaries";
const stallMs = 20_000;
const longestWaitMs = 30_000;

const events = new EventTarget();

/** Calls listener whenever a download advances or fails. */
export function watchDownloads(listener: (progress: Progress) => void): void {
  events.addEventListener("progress", (event) => listener((event as CustomEvent<Progress>).detail));
}

/** Ends the wait before the next attempt. */
export function retryNow(): void {
  events.dispatchEvent(new Event("retry"));
}

addEventListener("online", retryNow);

function report(detail: Progress): void {
  events.dispatchEvent(new CustomEvent("progress", { detail }));
}

/** Repeats attempt, ever more slowly, until it succeeds. After a failure it is told to bypass the HTTP cache. */
export async function persist<T>(attempt: (cache: RequestCache) => Promise<T>): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      const result = await attempt(failures === 0 ? "force-cache" : "reload");
      if (failures > 0) report({ fraction: 1 });
      return result;
    } catch (error) {
      report({ fraction: 0, failure: error instanceof Error ? error.message : String(error) });
      await new Promise((resolve) => {
        setTimeout(resolve, Math.min(250 * 2 ** failures, longestWaitMs));
        events.addEventListener("retry", resolve, { once: true });
      });
    }
  }
}

/** Fetches url, refusing any answer but success. */
export async function fetchOk(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

/** Gets a binary's bytes, from storage if any page of this site has fetched them before. */
export function loadBinary(binary: Binary): Promise<ArrayBuffer> {
  if (binary.url.startsWith("data:"))
    return fetch(binary.url).then(async (file) => unpack(await file.blob(), binary));
  return persist((mode) =>
    alone(binary.url, async () => {
      const cache = await globalThis.caches?.open(binaryCache).catch(() => undefined);
      const stored = mode === "reload" ? undefined : await cache?.match(binary.url);
      if (stored) return unpack(await stored.blob(), binary);
      const file = await download(binary, mode);
      const bytes = await unpack(file, binary);
      // Full storage costs the next visit a download, and nothing else.
      await cache?.put(binary.url, new Response(file)).catch(() => undefined);
      return bytes;
    }),
  );
}

/** Runs task in one frame at a time, so that many players share one download. Locks may be denied. */
async function alone<T>(name: string, task: () => Promise<T>): Promise<T> {
  const allowed = await navigator.locks?.query().catch(() => undefined);
  return allowed ? navigator.locks.request(name, task) : task();
}

async function download(binary: Binary, cache: RequestCache): Promise<Blob> {
  const stall = new AbortController();
  const watch = (): number => setTimeout(() => stall.abort(new Error("the server stopped sending")), stallMs);
  let timer = watch();
  try {
    const response = await fetchOk(binary.url, { cache, signal: stall.signal });
    let [received, total] = [0, binary.size];
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        if (received === 0 && isGzip(chunk)) total = binary.packed;
        received += chunk.length;
        clearTimeout(timer);
        timer = watch();
        report({ fraction: Math.min(1, received / total) });
        output.enqueue(chunk);
      },
    });
    return await new Response(response.body?.pipeThrough(meter)).blob();
  } finally {
    clearTimeout(timer);
  }
}

function isGzip(start: Uint8Array): boolean {
  return start[0] === 0x1f;
}

/** Inflates file, unless the server called it Content-Encoding: gzip and the browser already has. */
export async function unpack(file: Blob, binary: Binary): Promise<ArrayBuffer> {
  const packed = isGzip(new Uint8Array(await file.slice(0, 1).arrayBuffer()));
  if (file.size !== (packed ? binary.packed : binary.size)) throw new Error("the download was cut off");
  const stream = packed ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  return new Response(stream).arrayBuffer();
}
