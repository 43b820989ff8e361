// Panels that float beside a button, one at a time. The oldest supported browsers have no `popover` attribute.
import { h } from "./dom";

const margin = 8;

let shown: { trigger: HTMLElement; panel: HTMLElement; listening: AbortController } | undefined;

/** Makes `trigger` open a panel beside itself, which Escape, a click elsewhere or tabbing away closes. */
export function popover(trigger: HTMLButtonElement, panel: HTMLElement, onOpen?: () => void): HTMLElement {
  panel.classList.add("popover");
  panel.hidden = true;
  trigger.ariaExpanded = "false";
  trigger.addEventListener("click", () => {
    const wasHidden = panel.hidden;
    closePopover();
    if (!wasHidden) return;
    onOpen?.();
    open(trigger, panel);
  });
  return h("div", { class: "anchor" }, trigger, panel);
}

export function isPopoverOpen(): boolean {
  return shown !== undefined;
}

export function closePopover(): void {
  if (!shown) return;
  const { trigger, panel, listening } = shown;
  shown = undefined;
  listening.abort();
  if (panel.contains(document.activeElement)) trigger.focus();
  panel.hidden = true;
  trigger.ariaExpanded = "false";
}

function open(trigger: HTMLElement, panel: HTMLElement): void {
  shown = { trigger, panel, listening: new AbortController() };
  panel.hidden = false;
  trigger.ariaExpanded = "true";
  trigger.focus(); // Safari gives a clicked button no focus
  place(trigger, panel);

  const leave = ({ target }: Event): void => {
    if (![trigger, panel].some((part) => part.contains(target as Node))) closePopover();
  };
  const press = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    closePopover();
  };
  const options = { capture: true, signal: shown.listening.signal };
  document.addEventListener("pointerdown", leave, options);
  document.addEventListener("keyup", (event) => event.key === "Tab" && leave(event), options);
  document.addEventListener("keydown", press, options);
}

function place(trigger: HTMLElement, panel: HTMLElement): void {
  const { left, top, bottom } = trigger.getBoundingClientRect();
  const below = innerHeight - bottom >= top;
  panel.style.maxHeight = `${(below ? innerHeight - bottom : top) - 2 * margin}px`;
  const rightmost = document.documentElement.clientWidth - panel.offsetWidth - margin;
  panel.style.left = `${Math.max(margin, Math.min(left, rightmost))}px`;
  panel.style.top = below ? `${bottom + 4}px` : "auto";
  panel.style.bottom = below ? "auto" : `${innerHeight - top + 4}px`;
}
