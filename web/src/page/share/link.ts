/** Opening a share link. It needs no DOM, so the embed uses it too. */
import { Engine, type Opening, type View } from "../../player";
import { messageOf } from "../../ui/messages";

/** What a link's fragment holds, or undefined for any other fragment. Rejects if it is damaged. */
export async function openLink(fragment: string): Promise<Opening | undefined> {
  if (!fragment.startsWith("#run=")) return undefined;
  // A Player takes no calls until it has opened, and an engine of its own frees what a link inflates to.
  const engine = new Engine();
  try {
    const { value, bytes } = await engine.request("share.open", {}, fragment);
    return { step: value.step, view: value.view as Partial<View>, text: bytes ?? "", source: "link" };
  } catch (cause) {
    throw new Error(`This link was not opened: ${messageOf(cause)}.`);
  } finally {
    engine.dispose();
  }
}
