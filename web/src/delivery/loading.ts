import type { Player } from "../player";
import { retryNow, watchDownloads } from "./download";
import { posterStep, removePoster } from "./poster";
import "./loading.css";

const fromDisk =
  "This copy of Hearsay needs a web server, such as `hearsay serve`. Only hearsay.html runs from disk.";

/** Keeps the poster and its progress bar up until the player can follow them, and reports failed downloads. */
export function showLoading(player: Player): void {
  const poster = document.querySelector(".poster");
  const bar = poster?.querySelector("progress");
  poster?.querySelector("a")?.remove(); // it is for when this script does not arrive
  // A run on its way to the poster's step would go back in time.
  const unlisten = player.on("frame", ({ status }) => {
    if (status.seeking === posterStep()) return;
    removePoster();
    unlisten();
  });

  const notice = document.createElement("p");
  const words = document.createElement("span");
  const button = document.createElement("button");
  notice.className = "download-failure";
  notice.role = "alert";
  button.textContent = "Try now";
  button.onclick = retryNow;
  notice.append(words, button);

  watchDownloads(({ fraction, failure }) => {
    if (bar) bar.value = fraction;
    if (failure === undefined) {
      notice.remove();
      return;
    }
    words.textContent =
      location.protocol === "file:" ? fromDisk : `A download failed: ${failure}. Trying again.`;
    document.body.append(notice);
  });
}
