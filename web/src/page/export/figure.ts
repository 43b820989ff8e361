/** The dialog that saves a panel, or all of them, as SVG or PNG. */
import type { Player } from "../../player";
import { openDialog } from "../../ui/dialog";
import { button, checkbox, h, select } from "../../ui/dom";
import { messageOf } from "../../ui/messages";
import { FigureOptions } from "./options";
import { asImage, drawFigure, newCanvas } from "./picture";
import { save } from "./save";

/** Pixels of a PNG to one of the screen: 288 to the inch. */
const density = 3;

export async function openFigure(player: Player): Promise<void> {
  const wasPlaying = player.status.playing;
  await player.pause(); // so that the file is the picture that was previewed
  const preview = h("div", { class: "export-preview" });
  const problem = h("p", { role: "alert" });
  const attempt = (work: () => Promise<void>) => (): void => {
    work().catch((cause: unknown) => problem.replaceChildren(messageOf(cause)));
  };
  const draw = () =>
    drawFigure(
      player,
      {
        panels: panel.value ? [panel.value] : player.view.panels,
        dark: dark.input.checked,
        figure: options.figure,
      },
      forecast.input.checked ? player.view.forecast : [],
    );

  const refresh = attempt(async () => {
    const { text, choices } = await draw();
    options.offer(choices);
    options.menus.hidden = !["", "error", "sent"].includes(panel.value);
    problem.replaceChildren();
    const image = await asImage(text);
    image.alt = "The figure as it will be saved";
    preview.replaceChildren(image);
  });
  const saver = (format: string, convert: (svg: string) => Promise<BlobPart>): HTMLElement => {
    const run = attempt(async () => {
      const { step, text } = await draw();
      save(player.scenario?.title, `-${panel.value || "figure"}-${step}.${format}`, await convert(text));
    });
    return button(`Save ${format.toUpperCase()}`, run, { class: format === "svg" && "primary" });
  };
  const panels = (player.readout?.panels ?? []).map(({ id, title }) => [id, title] as const);
  const panel = select([["", "All panels on screen"], ...panels], refresh, { "aria-label": "Panel" });
  const options = new FigureOptions({}, refresh);
  const dark = checkbox("Dark background", refresh);
  const forecast = checkbox("With the forecast", refresh);
  forecast.input.checked = player.view.forecast.some((part) => part !== "error"); // someone asked for more of it
  openDialog({
    title: "Save a figure",
    wide: true,
    body: [
      h("div", { class: "row figure-menus" }, panel, dark.element, forecast.element),
      options.menus,
      preview,
      options.words,
      problem,
    ],
    actions: [saver("png", asPng), saver("svg", async (svg) => svg)],
    onClose: () => wasPlaying && player.attempt(player.play()),
  });
  refresh();
}

async function asPng(svg: string): Promise<Blob> {
  const image = await asImage(svg);
  const context = newCanvas(density * image.naturalWidth, density * image.naturalHeight);
  const { canvas } = context;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("This browser could not make the PNG; save the figure as SVG.");
  return png;
}
