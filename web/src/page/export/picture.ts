/** The scene on screen, drawn again as SVG with its labels. */

import type { ExportedFigure } from "../../generated/engine";
import type { View } from "../../generated/scene";
import type { Player, Sparse } from "../../player";

/** With no size, the scene takes one that suits a paper. */
export function drawFigure(
  player: Player,
  framing: Sparse<View>,
  forecast = player.view.forecast,
): Promise<ExportedFigure> {
  const { chosen, panels, zoom, fiedler, anatomy } = player.view;
  return player.call("export.figure", {
    view: { chosen, panels, zoom, fiedler, ...framing },
    anatomy,
    forecast,
  });
}

export async function asImage(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser gave no canvas to draw on; save the figure as SVG.");
  return context;
}
