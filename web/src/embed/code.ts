import { siteUrl } from "../delivery/assets";
import type { View } from "../player";

/** The HTML that shows a scenario on another page, or undefined in the single file, which has no address. */
export function embedCode(text: string, step: number, view: View): string | undefined {
  const { panels, compare, chosen, zoom, fiedler } = view;
  const script = siteUrl("embed.js");
  if (script === undefined) return undefined;
  // In a scenario "<" can only stand in a string or a comment, where its escape is harmless.
  const json = text.trim().replaceAll("<", "\\u003c");
  const shown = Object.entries({ panels, compare, node: chosen >= 0 ? [chosen] : [], zoom })
    .map(([name, words]) => (words?.length ? ` ${name}="${words.map(encodeURIComponent).join(" ")}"` : ""))
    .join("");
  return [
    `<script defer src="${script.replaceAll("&", "&amp;")}"></script>`,
    `<hearsay-player ${step > 0 ? `step="${step}"` : "autoplay"}${shown}${fiedler ? " fiedler" : ""}>`,
    `<script type="application/json">\n${json}\n</script>`,
    "</hearsay-player>",
  ].join("\n");
}
