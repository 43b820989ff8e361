// The page's files, wherever they come from. A failed download is tried again until it succeeds,
// and showLoading tells the user meanwhile.
import type { Bytes, Unpack } from "../worker/protocol";
import { fetchOk, gunzip, loadBinary, persist } from "./download";
import { type Binary, type Entry, manifest, singleFile } from "./manifest";

export type { Entry };

/** The shipped scenarios; the first one opens the page. */
export const scenarios: readonly Entry[] = manifest.scenarios;

/** The shipped lessons, in the order of their file names. */
export const lessons: readonly Entry[] = manifest.lessons;

let engine: Promise<WebAssembly.Module> | undefined;
let workerUrl: Promise<string> | undefined;

type Sharing = (binary: Binary, load: () => Promise<Blob>) => Promise<Blob>;

let shared: Sharing = (_binary, load) => load();

/** Has binaries asked of others before they are loaded. Call it before anything needs one. */
export function shareBinaries(sharing: Sharing): void {
  shared = sharing;
}

/** The engine, compiled once for all Workers. Rejects only if this browser cannot compile it. */
export function engineModule(): Promise<WebAssembly.Module> {
  engine ??= compile(manifest.engine);
  return engine;
}

/** Compiles a binary, from whoever shares it or else from its download. */
export async function compile(binary: Binary): Promise<WebAssembly.Module> {
  const file = await shared(binary, () => loadBinary(binary, (packed) => unpack(packed, binary.size)));
  return WebAssembly.compile(await file.arrayBuffer());
}

/** Undoes wasm/pack, in a Worker of its own. The gzip around a file refuses it if it is damaged. */
async function unpack(file: Blob, size: number): Promise<Blob> {
  const packed = new Uint8Array(await (await gunzip(file)).arrayBuffer());
  const worker = await startWorker();
  return new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Bytes>) => resolve(new Blob([data]));
    worker.onerror = (event) => reject(new Error(event.message || "a script did not load"));
    worker.postMessage({ kind: "unpack", packed, size } satisfies Unpack, [packed.buffer]);
  }).finally(() => worker.terminate());
}

/** Starts a classic Worker on src/worker/main.ts, with `Go` defined. */
export async function startWorker(): Promise<Worker> {
  // Fetching the script first gives it the retries that `new Worker` lacks.
  workerUrl ??= readText(manifest.worker).then((code) => (singleFile ? scriptUrl(code) : manifest.worker));
  return new Worker(await workerUrl);
}

/** Makes frame a same-origin page that runs src/stage/frame.ts, with `Go` defined, and again when it reloads. */
export async function fillStageFrame(frame: HTMLIFrameElement): Promise<void> {
  if (!singleFile) {
    frame.src = manifest.stageFrame;
    return;
  }
  const script = scriptUrl(await readText(manifest.stageFrame));
  frame.srcdoc = `<!doctype html><html lang="en"><title>Stage</title><body><script src="${script}"></script>`;
}

/** The text of a shipped scenario or lesson. */
export function readEntry(entry: Entry): Promise<string> {
  return readText(entry.url);
}

/** The address of a file that is published beside the page, such as embed.js or manual/index.html. */
export function siteUrl(path: string): string | undefined {
  return singleFile ? undefined : new URL(path, document.baseURI).href;
}

function readText(url: string): Promise<string> {
  return persist(async (cache) => (await fetchOk(url, { cache })).text());
}

function scriptUrl(code: string): string {
  return URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
}
