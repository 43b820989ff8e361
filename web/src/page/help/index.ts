/** The list of keys. */
import "./help.css";
import { siteUrl } from "../../delivery/assets";
import { openDialog } from "../../ui/dialog";
import { h } from "../../ui/dom";
import { iconButton } from "../../ui/icons";
import type { App } from "../app";

const keyNames: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  PageUp: "Page Up",
  PageDown: "Page Down",
  Escape: "Esc",
  Mod: /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl",
};

function keyCap(key: string): HTMLElement {
  const parts = key === "+" ? [key] : key.split("+");
  const names = parts.map((part) => keyNames[part] ?? (part.length === 1 ? part.toUpperCase() : part));
  return h("kbd", {}, names.join(" "));
}

export function mount(app: App): void {
  const show = (): void => {
    const entries = app.keys.all.map(({ keys, label }) =>
      h("div", {}, h("dt", {}, label), h("dd", {}, ...keys.map(keyCap))),
    );
    const manual = siteUrl("manual/index.html");
    const about = h(
      "p",
      {},
      "Each node learns partly from what it sees, and partly from hearsay: what its neighbours believe. ",
      "Point at the picture for exact values, click a node to follow it, or drop a file anywhere. ",
      manual && h("a", { href: manual, target: "_blank" }, "Read the manual."),
    );
    openDialog({
      lasting: true,
      title: "Help and keys",
      body: [about, h("dl", { class: "keys" }, ...entries)],
      wide: true,
    });
  };
  app.header("view", iconButton("help", "Help and keys", show));
  app.keys.add(["?"], "This list", show);
}
