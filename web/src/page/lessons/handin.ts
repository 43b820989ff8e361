/** The Hand in dialog: an attempt at a challenge, as a link or a file. */
import { openDialog } from "../../ui/dialog";
import { button, h } from "../../ui/dom";
import type { App } from "../app";
import { save } from "../export/save";
import { copier, pageAddress, selectable } from "../share/dialog";
import { placeOf, type Sitting } from "./lesson";

export async function openHandIn({ player }: App, sitting: Sitting, met: boolean): Promise<void> {
  const { student, source } = sitting;
  const lesson = { ...placeOf(sitting), student };
  const [{ address }, file] = await Promise.all([
    player.call("share.link", { page: pageAddress().href, view: player.view, lesson }),
    player.call("challenge.file", { part: lesson.part, student }, source.file),
  ]);
  const status = h("p", { role: "status" });
  const download = (): void => save(`${student} ${lesson.title}`, ".json", file);
  openDialog({
    title: "Hand in",
    body: [
      h(
        "p",
        { class: met ? "good" : "bad" },
        `${student}: these settings ${met ? "meet the goal" : "do not meet the goal yet"}.`,
      ),
      h(
        "p",
        {},
        `Send your teacher the ${address ? "link or the file" : "file"}. It holds your name and your settings, from which the run is made again. Nothing is uploaded.`,
      ),
      address !== "" && selectable("Link", address, 1),
      status,
    ],
    actions: [
      button("Save the file", download, { class: !address && "primary" }),
      address !== "" && copier("link", address, status, true),
    ],
  });
}
