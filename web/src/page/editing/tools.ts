/** What each tool does with a press on the picture. */

import type { Plot } from "../../generated/scene";
import type { Player } from "../../player";
import type { Gesture } from "../../player/pointer";
import type { Hit, Point } from "../../player/types";
import type { Operation } from "./types";

export interface Workbench {
  player: Player;
  apply(operation: Operation): Promise<void>;
}

/** Follows one gesture to its end. */
export type Stroke = (gesture: Gesture) => void;

export interface Tool {
  name: string;
  hint: string;
  /** It follows drags, so a finger must not scroll the page. */
  drags?: boolean;
  /** Takes up a press, or leaves it to the player. */
  press(hit: Hit, bench: Workbench, position: Point): Stroke | undefined;
}

/** Acts when the press ends where it began. */
function tap(act: () => unknown): Stroke {
  return ({ type, dragged }) => void (type === "up" && !dragged && act());
}

const isNode = ({ panel, node }: Hit): boolean => panel === "network" && node >= 0;

/** Shows a node, or a new link from it, following the pointer. A tap chooses the node. */
function dragNode(
  { player }: Workbench,
  node: number,
  link: boolean,
  drop: (at: Point, hit: Hit) => Promise<void> | undefined,
): Stroke {
  let to: Point | undefined;
  return async ({ type, hit, dragged }) => {
    if (dragged && hit.panel === "network" && hit.at) to = hit.at;
    if (type === "move") return player.setLook({ drag: to && { node, to, link } });
    if (type === "up" && to) await drop(to, hit);
    else if (type === "up" && !dragged) player.setView({ chosen: node === player.view.chosen ? -1 : node });
    player.setLook({ drag: undefined });
  };
}

export const move: Tool = {
  name: "Move",
  hint: "Drag a node.",
  drags: true,
  press: (hit, bench) => {
    const { node } = hit;
    return isNode(hit)
      ? dragNode(bench, node, false, (at) => bench.apply({ op: "moveNode", node, at }))
      : undefined;
  },
};

const cut: Tool = {
  name: "Cut",
  hint: "Tap a link to cut it from this step on, or a cut one to restore it.",
  press: ({ link }, { apply }) => (link ? tap(() => apply({ op: "toggleLink", link })) : undefined),
};

const silence: Tool = {
  name: "Silence",
  hint: "Tap a node to turn its sensor off from this step on, or back on.",
  press: ({ node }, { apply }) => (node >= 0 ? tap(() => apply({ op: "toggleSensor", node })) : undefined),
};

const add: Tool = {
  name: "Add",
  hint: "Drag from node to node for a link. Tap a free place for a node.",
  drags: true,
  press: (hit, bench) => {
    const { panel, node, at } = hit;
    const join = (_: Point, end: Hit): Promise<void> | undefined =>
      isNode(end) && end.node !== node ? bench.apply({ op: "link", link: [node, end.node] }) : undefined;
    if (isNode(hit)) return dragNode(bench, node, true, join);
    return panel === "network" && at ? tap(() => bench.apply({ op: "addNode", at })) : undefined;
  },
};

const remove: Tool = {
  name: "Remove",
  hint: "Tap a node or a link to remove it from the whole run.",
  press: (hit, { apply }) => {
    const { node, link } = hit;
    if (isNode(hit)) return tap(() => apply({ op: "removeNode", node }));
    return link ? tap(() => apply({ op: "unlink", link })) : undefined;
  },
};

export const draw: Tool = {
  name: "Draw f₀",
  hint: "Draw across the plot of the estimates; the rest of f₀ stays.",
  drags: true,
  press: ({ panel }, { player, apply }, start) => {
    if (panel !== "estimates") return undefined;
    const located = player.call("locate", player.picture);
    const positions = [start];
    return async ({ type, position, dragged }) => {
      positions.push(position);
      const plot = (await located).plots.find((plot) => plot.panel === panel);
      const points = plot ? positions.map((position) => valuesAt(plot, position)) : [];
      if (type === "move") return player.setLook({ sketch: points });
      if (type === "up" && dragged) await apply({ op: "draw", points });
      player.setLook({ sketch: undefined });
    };
  },
};

/** A stroke that comes this near an end of the plot, in CSS pixels, is meant to reach it. */
const nearEnd = 6;

/** A stroke stops at the ends of the domain, but may go above and below the plot. */
function valuesAt({ left, top, width, height, x, y }: Plot, [across, down]: Point): Point {
  const share = across < left + nearEnd ? 0 : across > left + width - nearEnd ? 1 : (across - left) / width;
  return [x[0] * (1 - share) + x[1] * share, y[1] + ((y[0] - y[1]) * (down - top)) / height];
}

export const tools: Tool[] = [move, cut, silence, add, remove, draw];
