import type { Binary } from "./manifest";

/** How the downloads stand. */
export interface Progress {
  /** Of the binary now loading, from 0 to 1. */
  fraction: number;
  /** Why the last attempt failed, while another is due. */
  failure?: string;
}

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
  if (response.status === 404) throw new Error("a file is missing; if the site was updated, reload the page");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}

/** Turns a file as published into the binary itself. */
type Expand = (packed: Blob) => Promise<Blob>;

export function gunzip(packed: Blob): Promise<Blob> {
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** Gets a binary, from storage if any page of this site has fetched it before. */
export async function loadBinary(binary: Binary, expand: Expand): Promise<Blob> {
  if (binary.url.startsWith("data:")) return expand(await (await fetch(binary.url)).blob());
  return persist((mode) =>
    alone(binary.url, async () => {
      // Storage that is full or denied costs the next visit a download, and nothing else.
      const cache = await openCache().catch(() => undefined);
      if (mode === "reload") await cache?.delete(binary.url).catch(() => {});
      const stored = await cache?.match(binary.url).catch(() => undefined);
      const file = stored ? await stored.blob() : await download(binary, mode);
      const expanded = file.size === binary.size ? file : await expand(file);
      if (!stored || expanded !== file) await cache?.put(binary.url, new Response(expanded)).catch(() => {});
      return expanded;
    }),
  );
}

/** The storage of binaries, packed or not. */
export async function openCache(): Promise<Cache> {
  return caches.open("hearsay-binaries");
}

/** Runs task in one frame at a time, so that many players share one download. Locks may be denied. */
export async function alone<T>(name: string, task: () => Promise<T>): Promise<T> {
  const allowed = await navigator.locks?.query().catch(() => undefined);
  return allowed ? navigator.locks.request(name, task) : task();
}

/** The whole file: packed, or already inflated if the server called a .gz file Content-Encoding: gzip. */
export async function download(binary: Binary, cache: RequestCache): Promise<Blob> {
  const stall = new AbortController();
  const watch = (): number => setTimeout(() => stall.abort(new Error("the server stopped sending")), stallMs);
  let timer = watch();
  try {
    const response = await fetchOk(binary.url, { cache, signal: stall.signal });
    let received = 0;
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        received += chunk.length;
        clearTimeout(timer);
        timer = watch();
        report({ fraction: Math.min(1, received / binary.packed) });
        output.enqueue(chunk);
      },
    });
    const file = await new Response(response.body?.pipeThrough(meter)).blob();
    if (file.size !== binary.packed && file.size !== binary.size) throw new Error("the file is incomplete");
    return file;
  } finally {
    clearTimeout(timer);
  }
}
