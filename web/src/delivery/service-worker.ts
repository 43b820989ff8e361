// Keeps the site working offline. Published as sw.js, after a line that defines `release`.
//
// A release is stored whole or not at all. Pages come from the network while it answers, and every
// file that they load has a hashed name, so a stored file is never the wrong one.
import { alone, download, gunzip, openCache } from "./download";
import type { Binary } from "./manifest";

declare const self: ServiceWorkerGlobalScope;
declare const release: {
  /** Every text file of the site, as gzipped JSON. */
  archive: Binary;
  binaries: Binary[];
};

/** How long a page may take to come from the network before the stored one is used. */
const patienceMs = 3000;

// Several sites may share an origin, and with it their storage.
const { scope } = self.registration;
const family = `hearsay ${scope} `;
const current = family + release.archive.url;
const address = (path: string): string => new URL(path, scope).href;

async function install(): Promise<void> {
  const binaries = await openCache();
  for (const binary of release.binaries) {
    await alone(binary.url, async () => {
      if (await binaries.match(binary.url)) return;
      await binaries.put(binary.url, new Response(await download(binary, "force-cache")));
    });
  }
  const archive = await download(release.archive, "default");
  const json = archive.size === release.archive.size ? archive : await gunzip(archive);
  const files: { type: string; text: string; paths: string[] }[] = JSON.parse(await json.text());
  const cache = await caches.open(current);
  await Promise.all(
    files.flatMap(({ type, text, paths }) =>
      paths.map((path) => cache.put(path, new Response(text, { headers: { "Content-Type": type } }))),
    ),
  );
  await self.skipWaiting();
}

/** Drops old releases, but for the small files of the last one, which a tab may still be showing. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== current);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  const binaries = await openCache();
  const needed = release.binaries.map(({ url }) => address(url));
  for (const { url } of await binaries.keys()) {
    if (url.startsWith(address("assets/")) && !needed.includes(url)) await binaries.delete(url);
  }
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/$/, "/index.html");
  if (file.startsWith(address("assets/"))) return (await caches.match(file)) ?? fetch(request);
  const stored = await caches.match(file, { cacheName: current });
  if (!stored) return fetch(request);
  const fresh = fetch(request).then((response) => (response.status < 500 ? response : stored));
  const late = new Promise<Response>((resolve) => setTimeout(resolve, patienceMs, stored));
  return Promise.race([fresh.catch(() => stored), late]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(answer(event.request));
});
