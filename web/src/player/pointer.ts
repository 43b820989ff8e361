import { positionIn } from "../ui/dom";
import type { Hit, Point } from "./types";

export interface Gesture {
  type: "down" | "move" | "up" | "cancel";
  /** CSS pixels in the host. */
  position: Point;
  hit: Hit;
  /** The pointer has left the place where it went down. */
  dragged: boolean;
  event: PointerEvent;
}

/** Answers true to a "down" to have the rest of that gesture to itself. */
export type Tool = (gesture: Gesture) => boolean | undefined;

export interface PointerHooks {
  hit(position: Point): Promise<Hit>;
  hover(position: Point | undefined): void;
  tap(hit: Hit): void;
  /** Follows each gesture that no tool has taken. */
  spare(gesture: Gesture): void;
}

/** How far a finger may slip, in CSS pixels, and still have tapped. */
const slip = 6;
/** Moves are dropped while the engine has this many to answer, so that a drag never lags behind. */
const backlog = 3;

/** Turns the host's pointer events into gestures, in order, each with what lies under it. */
export class Pointer {
  readonly #host: HTMLElement;
  readonly #hooks: PointerHooks;
  readonly #tools = new Set<Tool>();
  #queue = Promise.resolve();
  #press: { origin: Point; dragged: boolean } | undefined;
  #owner: Tool | undefined;
  #unanswered = 0;

  constructor(host: HTMLElement, signal: AbortSignal, hooks: PointerHooks) {
    this.#host = host;
    this.#hooks = hooks;
    for (const type of ["down", "move", "up", "cancel"] as const) {
      host.addEventListener(`pointer${type}`, (event) => this.#receive(type, event), { signal });
    }
    // A finger leaves as it lifts; the values that it pointed at stay until the next touch, anywhere.
    const left = (event: PointerEvent): void => {
      if (event.pointerType !== "touch") hooks.hover(undefined);
    };
    host.addEventListener("pointerleave", left, { signal });
    document.addEventListener("pointerdown", () => hooks.hover(undefined), { signal, capture: true });
  }

  /** Offers each press to the tool, the latest added first. Returns the function that removes it. */
  addTool(tool: Tool): () => void {
    this.#tools.add(tool);
    return () => this.#tools.delete(tool);
  }

  #receive(type: Gesture["type"], event: PointerEvent): void {
    if (!event.isPrimary) return;
    const position = positionIn(this.#host, event);
    const onControl = (event.target as Element).closest("button, input, select, a, label");
    if (type === "down" && event.button === 0 && !onControl) {
      this.#host.setPointerCapture(event.pointerId);
      this.#press = { origin: position, dragged: false };
    }
    const press = this.#press;
    const pointing = type !== "cancel" && !onControl && !(this.#owner && press);
    this.#hooks.hover(pointing ? position : undefined);
    if (!press) return;
    press.dragged ||= Math.hypot(position[0] - press.origin[0], position[1] - press.origin[1]) > slip;
    if (type === "up" || type === "cancel") this.#press = undefined;
    if (type === "move" && this.#unanswered >= backlog) return;
    const { dragged } = press;
    this.#unanswered++;
    const hit = this.#hooks.hit(position).finally(() => this.#unanswered--);
    this.#queue = Promise.all([hit, this.#queue]).then(
      ([hit]) => this.#deliver({ type, position, hit, dragged, event }),
      () => {}, // nothing is loaded, so nothing can be hit
    );
  }

  #deliver(gesture: Gesture): void {
    if (gesture.type === "down") {
      this.#owner = [...this.#tools].reverse().find((tool) => tool(gesture));
    } else this.#owner?.(gesture);
    if (this.#owner) return;
    this.#hooks.spare(gesture);
    if (gesture.type === "up" && !gesture.dragged) this.#hooks.tap(gesture.hit);
  }
}
