/** Handing files to the visitor. */
import type { Player } from "../../player";
import { h } from "../../ui/dom";

/** Downloads content under a scenario's title, followed by `ending`. */
export function save(title: string | undefined, ending: string, content: Blob): void {
  const words = title?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["hearsay"];
  const stem = [...words.join("-")].slice(0, 48).join("");
  const href = URL.createObjectURL(content);
  h("a", { href, download: stem + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // the download reads it after the click returns
}

export function saveScenario(player: Player): void {
  save(player.scenario?.title, ".json", new Blob([player.text], { type: "application/json" }));
}
