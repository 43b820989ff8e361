/** On a small screen the panels stack, and most are out of sight. */
import { required } from "../../ui/dom";
import type { App } from "../app";

/** Pixels under a plot that its ticks and label take. */
const axisRoom = 48;

/** Once the next picture is drawn, scrolls as little from its top as brings this panel into view. */
export async function scrollToPanel({ player, stage }: App, id: string): Promise<void> {
  if (!matchMedia("(width < 1000px), (height < 520px)").matches) return;
  await new Promise<void>((resolve) => {
    const forget = player.on("frame", () => {
      forget();
      resolve();
    });
  });
  const { picture } = player;
  const view = { ...picture.view, width: stage.clientWidth, height: stage.clientHeight };
  const { plots, nodes } = await player.call("locate", { ...picture, view });
  const heights =
    id === "network"
      ? (nodes ?? []).map(([, y]) => y)
      : (plots ?? []).flatMap(({ panel, top, height }) => (panel === id ? [top, top + height] : []));
  stage.scrollIntoView({ block: "start" });
  if (heights.length === 0) return;
  const top = stage.getBoundingClientRect().top;
  const covered = required("#playback").getBoundingClientRect().top;
  const hidden = top + Math.max(...heights) + axisRoom - covered;
  scrollBy(0, Math.max(0, Math.min(hidden, top + Math.min(...heights))));
}
