import { type Child, h } from "./dom";
import { iconButton } from "./icons";

export interface DialogOptions {
  title: string;
  body: Child[];
  /** Buttons for the foot, the main one last. */
  actions?: Child[];
  wide?: boolean;
  /** It says nothing of the run on screen, so `closeStaleDialogs` leaves it open. */
  lasting?: boolean;
  onClose?(): void;
}

/** Opens a modal dialog. Escape, its ✕ and `close()` all remove it and give the focus back. */
export function openDialog(options: DialogOptions): HTMLDialogElement {
  const { title, body, actions = [], wide = false, lasting, onClose } = options;
  const closed = (): void => {
    dialog.remove();
    onClose?.();
  };
  const close = iconButton("close", "Close", () => dialog.close());
  const dialog: HTMLDialogElement = h(
    "dialog",
    { class: wide && "wide", "data-lasting": lasting, "aria-label": title, onclose: closed },
    h("div", { class: "dialog-head" }, h("h2", {}, title), close),
    h("div", { class: "dialog-body stack", tabindex: 0, autofocus: true }, ...body),
    actions.length > 0 && h("div", { class: "dialog-foot" }, ...actions),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Closes the dialogs that speak of a run which another has replaced. */
export function closeStaleDialogs(): void {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>("dialog:not([data-lasting])"))
    dialog.close();
}
