// Plain JavaScript, so that the benchmark can import it too.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string>} */
const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * @typedef {object} Server
 * @property {string} url The folder's address, with a final slash.
 * @property {{ path: string, bytes: number }[]} sent Every file sent, in order.
 * @property {Record<string, string>} pages Extra files by path, served before the folder's.
 * @property {(path: string, body: Buffer, response: import("node:http").ServerResponse) => unknown} [intercept]
 *   Sees each file before it is sent, and may set headers. Returning true takes the answer over.
 * @property {() => Promise<void>} close
 */

/**
 * Serves a folder as the plainest host would: under a sub-path, with no compression and no caching headers.
 * @param {string} folder
 * @returns {Promise<Server>}
 */
export async function serve(folder) {
  const prefix = "/some/path/";
  const http = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    if (pathname === "/favicon.ico") return response.writeHead(204).end();
    try {
      if (!pathname.startsWith(prefix)) throw new Error("outside the site");
      const path = decodeURIComponent(pathname.replace(/\/$/, "/index.html").slice(prefix.length));
      const page = server.pages[path];
      const body =
        page === undefined ? await readFile(join(folder, normalize(`/${path}`))) : Buffer.from(page);
      response.setHeader("Content-Type", types[extname(path)] ?? "application/octet-stream");
      if ((await server.intercept?.(path, body, response)) === true) return;
      server.sent.push({ path, bytes: body.length });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => http.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (http.address());
  /** @type {Server} */
  const server = {
    url: `http://127.0.0.1:${port}${prefix}`,
    sent: [],
    pages: {},
    close: () => new Promise((resolve) => http.close(() => resolve()).closeAllConnections()),
  };
  return server;
}
