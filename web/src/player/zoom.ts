/** Zooming into the x axis of the estimates, by dragging across it, pinching, the wheel or buttons. */
import "./zoom.css";
import type { Zoomable } from "../generated/scene";
import { button, h, positionIn } from "../ui/dom";
import { iconButton } from "../ui/icons";
import type { Gesture } from "./pointer";
import type { Run } from "./run";
import type { Point } from "./types";

type Stretch = [lo: number, hi: number];

/** A narrower drag, in CSS pixels, is taken for a slip of the hand. */
const leastDrag = 12;
/** The wheel's travel, in pixels, that doubles the stretch. */
const doublingTravel = 200;

export class Zoom {
  readonly #player: Run;
  readonly #host: HTMLElement;
  readonly #selection = h("div", { class: "zoom-selection" });
  readonly #buttons = h(
    "div",
    { class: "zoom-buttons", role: "group", "aria-label": "Zoom" },
    button("Show all", () => this.reset(), { class: "quiet" }),
    iconButton("left", "Move left", () => this.pan(-0.5), { class: "quiet square pan" }),
    iconButton("right", "Move right", () => this.pan(0.5), { class: "quiet square pan" }),
    iconButton("minus", "Zoom out", () => this.scale(2)),
    iconButton("plus", "Zoom in", () => this.scale(0.5)),
  );
  #zoomable: Zoomable | null = null;
  /** How far across the plot a drag began, unless that was outside it. */
  #dragStart: number | undefined;
  /** The values under two fingers when they came down. */
  #pinched: number[] | undefined;

  constructor(player: Run, host: HTMLElement, signal: AbortSignal) {
    this.#player = player;
    this.#host = host;
    player.on("frame", ({ zoomable }) => this.#place(zoomable));
    const cancellable = { signal, passive: false };
    host.addEventListener("wheel", (event) => this.#wheel(event), cancellable);
    for (const type of ["touchstart", "touchmove"] as const) {
      host.addEventListener(type, (event) => this.#pinch(event), cancellable);
    }
    const doubled = (event: MouseEvent): void => {
      if (this.#isInPlot(positionIn(this.#host, event)) && !this.#buttons.contains(event.target as Node))
        this.reset();
    };
    host.addEventListener("dblclick", doubled, { signal });
    signal.addEventListener("abort", () => this.#buttons.remove());
  }

  /** Whether the picture has a plot to zoom into. */
  get possible(): boolean {
    return this.#zoomable !== null;
  }

  /** For a page whose own keys zoom, so that Tab still goes from the picture straight to playback. */
  leaveTabOrder(): void {
    for (const each of this.#buttons.querySelectorAll("button")) each.tabIndex = -1;
  }

  reset(): void {
    this.#player.setView({ zoom: null });
  }

  /** Multiplies the length of the stretch, keeping a value of x in its place. */
  scale(factor: number, fixed?: number): void {
    const [lo, hi] = this.#stretch;
    const about = fixed ?? (lo + hi) / 2;
    const allowed = Math.max(factor, (this.#zoomable?.least ?? 0) / (hi - lo));
    this.#show([about + (lo - about) * allowed, about + (hi - about) * allowed]);
  }

  /** Moves the stretch by a share of its length. */
  pan(share: number): void {
    const [lo, hi] = this.#stretch;
    this.#show([lo + share * (hi - lo), hi + share * (hi - lo)]);
  }

  /** The view is ahead of the picture while gestures come faster than frames. */
  get #stretch(): Stretch {
    return this.#player.view.zoom ?? this.#zoomable?.whole ?? [0, 1];
  }

  #show([lo, hi]: Stretch): void {
    if (!this.#zoomable) return;
    const [first, last] = this.#zoomable.whole;
    const length = Math.max(hi - lo, this.#zoomable.least);
    const start = Math.min(Math.max(lo, first), last - length);
    this.#player.setView({ zoom: length < 0.999 * (last - first) ? [start, start + length] : null });
  }

  #place(zoomable: Zoomable | null): void {
    this.#zoomable = zoomable;
    if (!zoomable) return void this.#buttons.remove();
    const { left, top, width, height } = zoomable.plot;
    const zoomed = this.#player.view.zoom !== null;
    if (!zoomed && this.#buttons.matches(":focus-within"))
      this.#buttons.querySelector<HTMLElement>(":scope > :last-child")?.focus();
    this.#buttons.classList.toggle("zoomed", zoomed);
    Object.assign(this.#buttons.style, { right: `calc(100% - ${left + width}px)`, top: `${top}px` });
    Object.assign(this.#selection.style, { top: `${top}px`, height: `${height}px` });
    if (!this.#buttons.isConnected) this.#host.append(this.#buttons);
  }

  #isInPlot([x, y]: Point): boolean {
    if (!this.#zoomable) return false;
    const { left, top, width, height } = this.#zoomable.plot;
    return x >= left && x <= left + width && y >= top && y <= top + height;
  }

  /** How far across the plot a position is, from 0 to 1. */
  #share([x]: Point): number {
    const { left = 0, width = 1 } = this.#zoomable?.plot ?? {};
    return Math.min(Math.max((x - left) / width, 0), 1);
  }

  #valueAt(share: number): number {
    const [lo, hi] = this.#stretch;
    return lo + share * (hi - lo);
  }

  /** Selects the stretch that is dragged across. */
  drag({ type, position }: Gesture): void {
    if (type === "down") this.#dragStart = this.#isInPlot(position) ? this.#share(position) : undefined;
    if (this.#dragStart === undefined) return;
    const { left = 0, width = 0 } = this.#zoomable?.plot ?? {};
    const [from, to] = [this.#dragStart, this.#share(position)].sort((a, b) => a - b);
    const selects = (to - from) * width >= leastDrag && !this.#pinched;
    Object.assign(this.#selection.style, {
      left: `${left + from * width}px`,
      width: `${(to - from) * width}px`,
    });
    if (type === "move" && selects) this.#host.append(this.#selection);
    else this.#selection.remove();
    if (type === "up" && selects) this.#show([this.#valueAt(from), this.#valueAt(to)]);
    if (type === "up" || type === "cancel") this.#pinched = undefined;
  }

  /** A plain turn of the wheel is left to scroll the page. A touchpad's pinch comes with Ctrl. */
  #wheel(event: WheelEvent): void {
    const position = positionIn(this.#host, event);
    if (!this.#isInPlot(position)) return;
    if (event.ctrlKey || event.metaKey) {
      this.scale(2 ** (event.deltaY / doublingTravel), this.#valueAt(this.#share(position)));
    } else if (this.#player.view.zoom && Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      this.pan(event.deltaX / (this.#zoomable?.plot.width ?? 1));
    } else return;
    event.preventDefault();
  }

  /** Keeps under each of two fingers the value that it came down on. */
  #pinch(event: TouchEvent): void {
    const fingers = [...event.touches].map((touch) => positionIn(this.#host, touch));
    const shares = fingers.map((finger) => this.#share(finger));
    if (event.type === "touchstart") {
      const pinches = fingers.length === 2 && fingers.every((finger) => this.#isInPlot(finger));
      this.#pinched = pinches ? shares.map((share) => this.#valueAt(share)) : undefined;
    }
    if (!this.#pinched || fingers.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const length = (this.#pinched[1] - this.#pinched[0]) / (shares[1] - shares[0]);
    const lo = this.#pinched[0] - shares[0] * length;
    if (length > 0 && Number.isFinite(length)) this.#show([lo, lo + length]);
  }
}
