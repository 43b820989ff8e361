import type { Gesture } from "../../player/pointer";
import { button, h, required, setText } from "../../ui/dom";
import type { App } from "../app";
import type { Editor } from "./editor";
import { draw, move, type Stroke, type Tool, tools, type Workbench } from "./tools";

/** The tools that act on the picture. While the bar is closed, a mouse still moves nodes. */
export class Toolbar {
  readonly #app: App;
  readonly #bench: Workbench;
  readonly #opener = button("Edit", () => this.#open(this.#bar.hidden === true), {
    class: "quiet",
    title: "Edit on the picture",
    "aria-pressed": "false",
  });
  readonly #buttons = new Map(
    tools.map((tool) => [tool, button(tool.name, () => this.#take(tool), { class: "small" })]),
  );
  readonly #hint = h("p", { class: "hint", "aria-live": "polite" });
  readonly #bar = h(
    "div",
    { class: "tools", role: "group", "aria-label": "Edit on the picture", hidden: true },
    h("div", { class: "tool-buttons" }, ...this.#buttons.values()),
    this.#hint,
  );
  #tool = move;
  /** A press is delivered once the engine has said what it hit, and by then another tool may be in hand. */
  readonly #toolAt = new WeakMap<Event, Tool>();
  #stroke: Stroke | undefined;

  constructor(app: App, editor: Editor) {
    const { player } = app;
    this.#app = app;
    this.#bench = {
      player,
      apply: (operation) => editor.apply(operation).catch((problem) => app.alert(problem)),
    };
    app.header("history", this.#opener);
    required("#figure").before(this.#bar);
    app.stage.addEventListener("pointerdown", (press) => this.#toolAt.set(press, this.#tool));
    player.addTool((gesture) => this.#receive(gesture));
    player.on("scenario", () => app.attempt(this.#offerDrawing()));
    const isOpen = (): boolean => !this.#bar.hidden;
    app.keys.add(["e"], "Edit on the picture", () => this.#open(!isOpen()));
    app.keys.add(["Escape"], "Put the tools away", () => this.#open(false), isOpen);
    const hasChosen = (): boolean => player.view.chosen >= 0;
    const toggleSensor = (): unknown => this.#bench.apply({ op: "toggleSensor", node: player.view.chosen });
    app.keys.add(["s"], "Silence or resume the chosen node's sensor", toggleSensor, hasChosen);
  }

  #open(open: boolean): void {
    if (!open && this.#bar.contains(document.activeElement)) this.#opener.focus();
    this.#bar.hidden = !open;
    this.#opener.ariaPressed = String(open);
    this.#take(move);
    this.#app.attempt(this.#offerDrawing());
  }

  #take(tool: Tool): void {
    this.#tool = tool;
    for (const [each, element] of this.#buttons) element.ariaPressed = String(each === tool);
    setText(this.#hint, tool.hint);
    this.#app.stage.classList.toggle("aiming", tool !== move);
    this.#app.stage.classList.toggle("dragging", !this.#bar.hidden && tool.drags === true);
  }

  async #offerDrawing(): Promise<void> {
    if (this.#bar.hidden || !this.#app.player.scenario) return;
    const drawable = await this.#app.player.call("drawable");
    this.#buttons.get(draw)?.toggleAttribute("hidden", !drawable);
    if (!drawable && this.#tool === draw) this.#take(move);
  }

  #receive(gesture: Gesture): boolean {
    if (gesture.type !== "down") this.#stroke?.(gesture);
    else if (this.#bar.hidden && gesture.event.pointerType === "touch") this.#stroke = undefined;
    else this.#stroke = this.#toolAt.get(gesture.event)?.press(gesture.hit, this.#bench, gesture.position);
    return this.#stroke !== undefined;
  }
}
