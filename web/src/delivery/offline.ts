import { siteUrl } from "./assets";

/** Once the page runs, has the service worker store the site for use offline. */
export async function keepOffline(ready: Promise<void>): Promise<void> {
  const script = siteUrl("sw.js");
  try {
    await ready;
    if (script) await navigator.serviceWorker.register(script);
  } catch {
    // Plain HTTP and denied storage have no service workers. The site then needs its server.
  }
}
