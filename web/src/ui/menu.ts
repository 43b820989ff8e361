import { button, h } from "./dom";

/** A choice, or a string to head the choices after it. */
export type MenuItem = string | { label: string; hint?: string; current?: boolean; run(): void };

const margin = 8;

/** Makes `trigger` open a panel beside itself, which Escape or a click elsewhere closes. */
export function popover(trigger: HTMLButtonElement, panel: HTMLElement): HTMLElement {
  panel.popover = "auto";
  panel.classList.add("popover");
  trigger.popoverTargetElement = panel;
  panel.addEventListener("beforetoggle", (event) => {
    if ((event as ToggleEvent).newState === "open") requestAnimationFrame(() => place(trigger, panel));
  });
  return h("div", { class: "anchor" }, trigger, panel);
}

function place(trigger: HTMLElement, panel: HTMLElement): void {
  const { left, top, bottom } = trigger.getBoundingClientRect();
  const below = innerHeight - bottom >= top;
  const rightmost = document.documentElement.clientWidth - panel.offsetWidth - margin;
  panel.style.left = `${Math.max(margin, Math.min(left, rightmost))}px`;
  panel.style.top = below ? `${bottom + 4}px` : "auto";
  panel.style.bottom = below ? "auto" : `${innerHeight - top + 4}px`;
  panel.style.maxHeight = `${(below ? innerHeight - bottom : top) - 2 * margin}px`;
}

/** A button that opens a list of choices. `items` is asked each time it opens. */
export function menu(label: string, items: () => MenuItem[]): HTMLElement {
  const entry = (item: MenuItem): HTMLElement => {
    if (typeof item === "string") return h("p", { class: "menu-heading" }, item);
    const choose = (): void => {
      list.hidePopover();
      item.run();
    };
    const element = button(item.label, choose, { "aria-current": item.current && "true" });
    if (item.hint) element.append(h("small", { class: "hint" }, item.hint));
    return element;
  };
  const list = h("div", { class: "menu", role: "group", "aria-label": label });
  list.addEventListener("beforetoggle", (event) => {
    if ((event as ToggleEvent).newState === "open") list.replaceChildren(...items().map(entry));
  });
  const element = popover(h("button", { type: "button", class: "quiet opens" }, label), list);
  element.addEventListener("keydown", (event) => moveFocus(list, event));
  return element;
}

function moveFocus(list: HTMLElement, event: KeyboardEvent): void {
  if (!list.matches(":popover-open")) return;
  const choices = [...list.querySelectorAll("button")];
  const at = choices.indexOf(document.activeElement as HTMLButtonElement);
  const moves: Record<string, number> = {
    ArrowDown: (at + 1) % choices.length,
    ArrowUp: Math.max(at, 0) - 1,
    Home: 0,
    End: -1,
  };
  const to = moves[event.key];
  if (to === undefined) return;
  event.preventDefault();
  choices.at(to)?.focus();
}
