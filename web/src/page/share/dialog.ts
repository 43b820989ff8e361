/** The Share dialog: a link, its QR code, and the code that embeds the run. */
import { embedCode } from "../../embed/code";
import { openDialog } from "../../ui/dialog";
import { button, h, hint, svg } from "../../ui/dom";
import { count } from "../../ui/format";
import type { App } from "../app";
import { save, saveScenario } from "../export/save";

export async function openShare({ player, lesson }: App): Promise<void> {
  const page = pageAddress();
  const { address, step, code } = await player.call("share.link", {
    page: page.href,
    view: player.view,
    lesson,
  });
  const embed = embedCode(player.text, step, player.view);
  const status = h("p", { role: "status" });
  const holds = lesson
    ? `opens this lesson at part ${lesson.part}`
    : `holds this scenario and view, at step ${count(step)}`;

  const body = address
    ? [
        h("p", {}, `The link ${holds}. Nothing is uploaded.`),
        player.pins.length > 0 && !lesson && hint("Pinned runs are not in it."),
        selectable("Link", address, 1),
        code ? qrCode(code.size, code.path) : hint("It is too long for a QR code."),
        isLocal(page) &&
          hint(
            "This address opens only on this computer. To reach others, share from a published site, or send the file.",
          ),
      ]
    : [
        h(
          "p",
          {},
          `This ${lesson?.file ? "lesson" : "scenario"} is too large for a link. Send the file instead: it opens when dropped on the page.`,
        ),
      ];
  const saveFile = (): void =>
    lesson?.file ? save(lesson.title, ".json", lesson.file) : saveScenario(player);
  openDialog({
    title: "Share this run",
    body: [...body, status],
    actions: [
      button("Save the file", saveFile, { class: !address && "primary" }),
      embed !== undefined && copier("embed code", embed, status),
      address !== "" && copier("link", address, status, true),
    ],
  });
}

/** The address that links to this page start with. */
export function pageAddress(): URL {
  const page = new URL(location.href);
  page.hash = page.search = "";
  return page;
}

/** A button that copies text, and says so in `status`. */
export function copier(what: string, text: string, status: HTMLElement, primary = false): HTMLElement {
  return button(`Copy ${what}`, () => void copy(what, text, status), { class: primary && "primary" });
}

function isLocal({ protocol, hostname }: URL): boolean {
  return protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
}

export function selectable(
  label: string,
  text: string,
  rows: number,
): HTMLInputElement | HTMLTextAreaElement {
  const attributes = {
    class: "share-text",
    readonly: true,
    "aria-label": label,
    onfocus: () => box.select(),
  };
  const box = rows === 1 ? h("input", attributes) : h("textarea", { ...attributes, rows });
  box.value = text;
  return box;
}

/** The clipboard is closed to pages without HTTPS, and to any page that the visitor has refused. */
async function copy(what: string, text: string, status: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    status.replaceChildren(`The ${what} is copied.`);
  } catch {
    const box = selectable(`The ${what} to copy`, text, 4);
    status.replaceChildren(
      `The browser would not copy the ${what}. It is selected here, to copy by hand.`,
      box,
    );
    box.focus();
  }
}

/** A press makes the code fill the window, for the back of the room. */
function qrCode(size: number, path: string): HTMLElement {
  const attributes = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "QR code of the link" };
  const image = svg("svg", attributes, svg("path", { d: path }));
  const enlarge = (): void => {
    element.ariaExpanded = String(element.ariaExpanded !== "true");
  };
  const element = button(image, enlarge, { class: "share-code", "aria-expanded": "false" });
  element.append(h("small", { class: "hint" }, "Enlarge for the room"));
  return element;
}
