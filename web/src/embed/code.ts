import { siteUrl } from "../delivery/assets";

/** The HTML that shows a scenario on another page, or undefined in the single file, which has no address. */
export function embedCode(text: string, step = 0, panels: string[] | null = null): string | undefined {
  const script = siteUrl("embed.js");
  if (script === undefined) return undefined;
  // In a scenario "<" can only stand in a string or a comment, where its escape is harmless.
  const json = text.trim().replaceAll("<", "\\u003c");
  const shown = panels?.length ? ` panels="${panels.map(encodeURIComponent).join(" ")}"` : "";
  return [
    `<script defer src="${script.replaceAll("&", "&amp;")}"></script>`,
    `<hearsay-player ${step > 0 ? `step="${step}"` : "autoplay"}${shown}>`,
    `<script type="application/json">\n${json}\n</script>`,
    "</hearsay-player>",
  ].join("\n");
}
