import { button, h } from "./dom";
import { closePopover, popover } from "./popover";

/** A choice, or a string to head the choices after it. */
export type MenuItem = string | Choice;

interface Choice {
  label: string;
  hint?: string;
  /** Said on hover, and to a screen reader. */
  description?: string;
  /** The address of a picture to stand over the label. */
  picture?: string;
  current?: boolean;
  run(): void;
}

/** A button that opens a list of choices. `items` is asked each time it opens. */
export function menu(label: string, items: () => MenuItem[], look = ""): HTMLElement {
  const entry = (item: MenuItem): HTMLElement => {
    if (typeof item === "string") return h("p", { class: "menu-heading" }, item);
    const choose = (): void => {
      closePopover();
      item.run();
    };
    const element = button(item.label, choose, {
      "aria-current": item.current && "true",
      title: item.description,
    });
    if (item.picture) element.prepend(picture(item.picture));
    if (item.hint) element.append(h("small", { class: "hint" }, item.hint));
    return element;
  };
  const list = h("div", { class: `menu ${look}`, role: "group", "aria-label": label });
  const trigger = h("button", { type: "button", class: "quiet opens" }, label);
  const element = popover(trigger, list, () => list.replaceChildren(...items().map(entry)));
  element.addEventListener("keydown", (event) => moveFocus(list, event));
  return element;
}

function picture(src: string): HTMLElement {
  // Offline, the label stands alone.
  const image = h("img", { loading: "lazy", alt: "", src, onerror: () => image.remove() });
  return image;
}

function moveFocus(list: HTMLElement, event: KeyboardEvent): void {
  if (list.hidden) return;
  const choices = [...list.querySelectorAll("button")];
  const at = choices.indexOf(document.activeElement as HTMLButtonElement);
  const moves: Record<string, HTMLElement | undefined> = {
    ArrowRight: choices[at + 1] ?? choices[0],
    ArrowLeft: choices.at(Math.max(at, 0) - 1),
    ArrowDown: inNextRow(choices[at], choices.slice(at + 1)) ?? choices[0],
    ArrowUp: inNextRow(choices[at], choices.slice(0, at).reverse()) ?? choices.at(-1),
    Home: choices[0],
    End: choices.at(-1),
  };
  const to = moves[event.key];
  if (to === undefined) return;
  event.preventDefault();
  to.focus();
}

/** Of the first other row among some choices, the one that is nearest sideways. */
function inNextRow(from: HTMLElement | undefined, choices: HTMLElement[]): HTMLElement | undefined {
  if (!from) return undefined;
  const top = choices.find(({ offsetTop }) => offsetTop !== from.offsetTop)?.offsetTop;
  const gap = ({ offsetLeft }: HTMLElement): number => Math.abs(offsetLeft - from.offsetLeft);
  return choices.filter(({ offsetTop }) => offsetTop === top).sort((a, b) => gap(a) - gap(b))[0];
}
