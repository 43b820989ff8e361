/** The picture as words and numbers, the choice of its panels, and pointing by keyboard. */
import "./values.css";
import type { NumberTable } from "../../generated/engine";
import type { Player, Readout } from "../../player";
import { openDialog } from "../../ui/dialog";
import { button, checkbox, h, hint, setText, table } from "../../ui/dom";
import { count, figure } from "../../ui/format";
import { atReadingPace, whileOpen } from "../../ui/refresh";
import { summary } from "../../ui/summary";
import type { App } from "../app";
import { nodePicker } from "../nodes";

export function mount(app: App): void {
  const { player } = app;
  const section = app.section("values", "Panels and values", "What is drawn, and its numbers");
  const words = h("p", { id: "summary" });
  const panels = h("fieldset");
  const open = (): void => app.attempt(showTables(player));
  const fiedler = checkbox("Colour nodes by the Fiedler vector", (fiedler) => player.setView({ fiedler }));
  player.on("view", (view) => {
    fiedler.input.checked = view.fiedler;
  });
  section.body.append(words, nodePicker(player), button("Table of values", open), panels, fiedler.element);
  whileOpen(player, section.element, (readout) => {
    setText(words, summary(player, readout));
    showPanels(player, panels, readout);
  });

  // Screen readers get the same words for the picture, and hear them whenever the run comes to rest.
  const spoken = h("p", { class: "visually-hidden", id: "picture-in-words" });
  const figureElement = app.stage.parentElement ?? app.stage;
  figureElement.append(spoken);
  figureElement.tabIndex = 0;
  figureElement.role = "figure";
  figureElement.ariaLabel = "The run";
  figureElement.setAttribute("aria-describedby", spoken.id);
  atReadingPace(player, (readout) => {
    const { playing, seeking } = readout.status;
    spoken.ariaLive = playing || seeking !== null ? "off" : "polite";
    const name = player.scenario?.names[player.view.chosen];
    setText(spoken, summary(player, readout) + (name === undefined ? "" : ` Chosen node: ${name}.`));
  });

  const choose = (way: number): void => {
    const places = (player.scenario?.nodes ?? 0) + 1; // one for no node
    player.setView({ chosen: ((player.view.chosen + 1 + way + places) % places) - 1 });
  };
  app.keys.add(["]"], "Choose the next node", () => choose(1));
  app.keys.add(["["], "Choose the previous node", () => choose(-1));
  app.keys.add(["v"], "Table of values", open);

  const { zoom } = player;
  zoom.leaveTabOrder();
  const when = (): boolean => zoom.possible;
  app.keys.add(["z"], "Zoom in on x", () => zoom.scale(0.5), when);
  app.keys.add(["x"], "Zoom out", () => zoom.scale(2), when);
  app.keys.add(["<"], "Move the zoom left", () => zoom.pan(-0.5), when);
  app.keys.add([">"], "Move the zoom right", () => zoom.pan(0.5), when);
  app.keys.add(["0"], "Show all of x", () => zoom.reset(), when);
}

const exact = (value: number): string => (Number.isSafeInteger(value) ? count(value) : figure(value, 6));

function showPanels(player: Player, list: HTMLElement, { panels }: Readout): void {
  const inputs = (): HTMLInputElement[] => [...list.querySelectorAll("input")];
  const choose = (): void => {
    const chosen = panels.filter((_, i) => inputs()[i]?.checked).map(({ id }) => id);
    player.setView({ panels: chosen.length > 0 ? chosen : null });
  };
  const key = JSON.stringify(panels.map(({ id, title }) => [id, title]));
  if (list.dataset.panels !== key) {
    list.dataset.panels = key;
    const boxes = panels.map(({ title }) => checkbox(title, choose).element);
    list.replaceChildren(h("legend", {}, "Panels"), ...boxes);
  }
  const only = panels.filter(({ shown }) => shown).length === 1;
  for (const [i, input] of inputs().entries()) {
    input.checked = panels[i]?.shown ?? false;
    input.disabled = only && input.checked;
  }
}

async function showTables(player: Player): Promise<void> {
  await player.pause();
  const { step, nodes, grid, size } = await player.call("values", { chosen: player.view.chosen });
  const part = (title: string, { head, rows }: NumberTable, note?: string): HTMLElement => {
    const cells = rows.map(({ name, cells }) => [name, ...cells.map(exact)]);
    const scroller = h("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": title });
    scroller.append(table(head, cells));
    return h("div", { class: "stack" }, h("h3", {}, title), note && hint(note), scroller);
  };
  const thinned = grid.rows.length < size;
  const note = thinned ? `${count(grid.rows.length)} of ${count(size)} values; Export has them all.` : "";
  const tables = h("div", { class: "tables" }, part("Nodes", nodes), part("Estimates", grid, note));
  openDialog({ title: `Values at step ${count(step)}`, body: [tables], wide: true });
}
