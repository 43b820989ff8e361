// The page's layout depends on what is open. Firefox 115 has no `:has()` to ask that in CSS.
import { required } from "../ui/dom";

/** Classes of the root, each with what the side column or the playback bar must hold for it. */
const states = {
  "side-in-use": "#card > :not([hidden]), .section[open]",
  "section-open": ".section[open]",
  "text-open": '#section-settings[open] [data-fold="text"][open]',
  "knobs-beside": "#knobs > .knobs:not([hidden])",
  "knobs-below": "#playback > .knobs:not([hidden])",
};

const parts = (): HTMLElement[] => ["#side", "#playback"].map(required);

export function markLayout(): void {
  for (const [name, selector] of Object.entries(states)) {
    const holds = parts().some((part) => part.querySelector(selector));
    document.documentElement.classList.toggle(name, holds);
  }
}

export function watchLayout(): void {
  const observer = new MutationObserver(markLayout);
  for (const part of parts())
    observer.observe(part, { subtree: true, childList: true, attributeFilter: ["open", "hidden"] });
}
