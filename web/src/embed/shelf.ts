// Lets the players of a page share one download even where their frames may store nothing, as with
// third-party storage blocked. The host page keeps the files, and each frame checks what it is lent.
import type { Binary } from "../delivery/manifest";

const shelf = new Map<string, Promise<Blob | null>>();

/**
 * On the host page: sends the file at url down port. The first frame to ask gets null instead, and
 * sends the file back; if it is removed before that, the next one takes its turn.
 */
export async function lend(url: string, port: MessagePort, removed: Promise<void>): Promise<void> {
  while (shelf.has(url)) {
    const file = await shelf.get(url);
    if (file) return port.postMessage(file);
  }
  const returned = new Promise<Blob | null>((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
    void removed.then(() => resolve(null));
  });
  shelf.set(url, returned);
  port.postMessage(null);
  void returned.then((file) => file ?? shelf.delete(url));
}

/** On the host page: lets the files go, once no player is left. */
export function clearShelf(): void {
  shelf.clear();
}

/** In a frame: borrows a binary from the host page, or loads it and puts it on the shelf. */
export async function borrow(host: MessagePort, binary: Binary, load: () => Promise<Blob>): Promise<Blob> {
  const { port1, port2 } = new MessageChannel();
  host.postMessage({ borrow: binary.url }, [port2]);
  const { data: lent } = await new Promise<MessageEvent>((resolve) => {
    port1.onmessage = resolve;
  });
  // The binary will run with the site's origin, and the host page may be anyone's.
  if (lent instanceof Blob && (await sha256(lent)) === binary.sha256) return lent;
  const file = await load();
  port1.postMessage(file);
  return file;
}

async function sha256(file: Blob): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", await file.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}
