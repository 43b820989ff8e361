// A player that has been clicked has the focus. The keys that it has no use for must still reach its
// host, such as a clicker's Page Down on a slide.
import { isUsedBy, nameOf } from "../page/keys";
import type { Stroke } from "./protocol";

function isSpare(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || ["Tab", "Shift", "Control", "Alt", "Meta"].includes(event.key)) return false;
  return turnsPage(event) || !isUsedBy(event.target, nameOf(event));
}

function turnsPage({ key, target }: KeyboardEvent): boolean {
  return key.startsWith("Page") && !(target instanceof HTMLTextAreaElement);
}

/** Gives the spare keys to the element, which repeats them in its page. */
export function passKeys(pass: (stroke: Stroke) => void): void {
  const hear = (event: KeyboardEvent): void => {
    if (!isSpare(event)) return;
    // A slider or a list would take it for a large step.
    if (turnsPage(event) && (event.target as Element).matches("[type=range], select")) event.preventDefault();
    const { type, key, code, keyCode, repeat, altKey, ctrlKey, metaKey, shiftKey } = event;
    pass({ type, key, code, keyCode, repeat, altKey, ctrlKey, metaKey, shiftKey });
  };
  addEventListener("keydown", hear);
  addEventListener("keyup", hear);
}

/** A plain iframe cannot send keys to its host, so it hands the focus back once a control has done its job. */
export function returnFocus(): void {
  let pointing = false;
  const handBack = (): void => {
    if (pointing) parent.focus();
  };
  addEventListener("pointerdown", () => (pointing = true), { capture: true });
  addEventListener("keydown", (event: KeyboardEvent) => {
    pointing = turnsPage(event);
    handBack();
  });
  addEventListener("change", handBack);
  addEventListener("click", () => {
    if (!document.activeElement?.matches("[type=text], textarea, select")) handBack();
  });
}
