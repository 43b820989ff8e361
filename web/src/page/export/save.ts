/** Handing files to the visitor. */
import type { Player } from "../../player";
import { h } from "../../ui/dom";

const types: Record<string, string> = { json: "application/json", csv: "text/csv", svg: "image/svg+xml" };

/** Downloads content under a scenario's title, followed by `ending`, which gives text its type. */
export function save(title: string | undefined, ending: string, content: BlobPart): void {
  const words = title?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["hearsay"];
  const stem = [...words.join("-")].slice(0, 48).join("");
  const type = content instanceof Blob ? content.type : types[ending.replace(/.*\./, "")];
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: stem + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // the download reads it after the click returns
}

export function saveScenario(player: Player): void {
  save(player.scenario?.title, ".json", player.text);
}
