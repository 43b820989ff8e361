// Has the site stored for use offline. It waits, so as not to slow the poster of a tile that is chosen at once.
// Where storage is denied, the site needs its server.
addEventListener("load", () => {
  setTimeout(() => navigator.serviceWorker?.register("sw.js").catch(() => {}), 3000);
});
