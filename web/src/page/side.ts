// The page's layout depends on what is open in the side column. Firefox 115 has no `:has()` to ask that in CSS.

/** Classes of the root, each with what the column must hold for it. */
const states = {
  "side-in-use": "#card > :not([hidden]), .section[open]",
  "section-open": ".section[open]",
  "text-open": '#section-settings[open] [data-fold="text"][open]',
};

export function markSide(side: HTMLElement): void {
  for (const [name, selector] of Object.entries(states))
    document.documentElement.classList.toggle(name, side.querySelector(selector) !== null);
}

export function watchSide(side: HTMLElement): void {
  const changes = { subtree: true, childList: true, attributeFilter: ["open", "hidden"] };
  new MutationObserver(() => markSide(side)).observe(side, changes);
}
