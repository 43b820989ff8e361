import type { Player } from "../player";
import { field, h, select } from "../ui/dom";

/** A list of the nodes, which sets and follows the chosen one. */
export function nodePicker(player: Player): HTMLElement {
  const list = select([], (value) => player.setView({ chosen: Number(value) }));
  const element = field("Node", list);
  const follow = (): void => {
    list.value = `${Math.max(0, player.view.chosen)}`;
  };
  player.on("scenario", () => {
    const names = player.scenario?.names ?? [];
    list.replaceChildren(...names.map((name, value) => h("option", { value }, name)));
    element.hidden = names.length < 2;
    follow();
  });
  player.on("view", follow);
  return element;
}
