import { fillStageFrame } from "../delivery/assets";
import { parseSvg } from "../ui/dom";
import { stageModule } from "./binary";
import { Labels, readHeading } from "./labels";
import type { StageWindow } from "./protocol";

export interface StageHooks {
  /** The size or the format has changed, so a new picture is due. */
  onChange(): void;
  onNotice(text: string): void;
}

/** After this many lost contexts within `lossWindow` milliseconds, the stage stays with SVG. */
const mostLosses = 3;
const lossWindow = 60_000;
const slower = "so the run is drawn as SVG. The picture is the same, but it may move less smoothly.";

/**
 * Shows pictures in a host element: encoded scenes through Ebiten in an iframe, and SVG text
 * whenever Ebiten is not running. It takes no input; pointer events go to the host.
 */
export class Stage {
  width: number;
  height: number;

  readonly #host: HTMLElement;
  readonly #hooks: StageHooks;
  readonly #labels = new Labels();
  readonly #observer = new ResizeObserver(() => this.#measure());
  #frame: HTMLIFrameElement | undefined;
  #painter: StageWindow | undefined;
  #svg: Element | undefined;
  #scene: Uint8Array | undefined; // the latest picture, unless that was SVG
  #waiting: (() => void)[] = [];
  #losses: number[] = [];
  #destroyed = false;

  constructor(host: HTMLElement, hooks: StageHooks) {
    this.#host = host;
    this.#hooks = hooks;
    this.width = host.clientWidth;
    this.height = host.clientHeight;
    if (getComputedStyle(host).position === "static") host.style.position = "relative";
    cover(this.#labels.element);
    this.#observer.observe(host);
  }

  /** What `show` should be given next. */
  get format(): "scene" | "svg" {
    return this.#painter ? "scene" : "svg";
  }

  /** Loads Ebiten, where it can run. If this rejects, it may be called again. */
  async start(): Promise<void> {
    if (!hasWebGL2()) {
      this.#hooks.onNotice(`This browser has no WebGL 2, ${slower}`);
      return;
    }
    const module = await stageModule();
    if (!this.#destroyed && !this.#frame) await this.#openFrame(module);
  }

  /** Resolves once the picture is painted, or cannot be. */
  async show(picture: Uint8Array | string): Promise<void> {
    if (this.#destroyed) return;
    if (typeof picture === "string") {
      this.#showSvg(picture);
      return;
    }
    this.#scene = picture;
    const painter = this.#painter;
    if (!painter) return;
    await new Promise<void>((resolve) => {
      this.#waiting.push(resolve);
      painter.paint(picture);
    });
    if (!this.#frame || this.#scene !== picture) return;
    const heading = readHeading(picture);
    this.#frame.style.background = heading.background;
    this.#labels.show(heading);
    if (this.#svg !== this.#labels.element) this.#layOver(this.#labels.element);
  }

  destroy(): void {
    this.#destroyed = true;
    this.#observer.disconnect();
    this.#closeFrame();
    this.#svg?.remove();
  }

  #measure(): void {
    const { clientWidth, clientHeight } = this.#host;
    if (clientWidth === this.width && clientHeight === this.height) return;
    this.width = clientWidth;
    this.height = clientHeight;
    this.#hooks.onChange();
  }

  #showSvg(text: string): void {
    const svg = parseSvg(text);
    cover(svg);
    this.#scene = undefined;
    this.#layOver(svg);
  }

  /** Puts svg above the canvas and below whatever else the host holds, in place of the one before. */
  #layOver(svg: Element): void {
    this.#svg?.remove();
    this.#svg = svg;
    if (this.#frame) this.#frame.after(svg);
    else this.#host.prepend(svg);
  }

  async #openFrame(module: WebAssembly.Module): Promise<void> {
    const frame = document.createElement("iframe");
    this.#frame = frame;
    frame.title = "Canvas";
    frame.inert = true;
    frame.tabIndex = -1;
    cover(frame);
    // An iframe is opaque unless its colour scheme is that of its document.
    Object.assign(frame.style, { border: "0", colorScheme: "light" });
    // Without a GPU, Chromium cuts the wrong part from a WebGL canvas that a sticky bar partly hides.
    // It draws a blurred iframe whole, and this blur is too slight to change a pixel.
    frame.style.filter = "blur(0.01px)";
    frame.addEventListener("load", () => this.#run(frame, module));
    await fillStageFrame(frame);
    if (this.#frame === frame) this.#host.prepend(frame);
  }

  #run(frame: HTMLIFrameElement, module: WebAssembly.Module): void {
    const inner = frame.contentWindow as unknown as StageWindow;
    const fail = (): void => {
      if (this.#frame === frame) this.#giveUp(`The WebGL painter could not run, ${slower}`);
    };
    this.#setPainter(undefined); // moving the host reloads the iframe
    const painted = (): void => {
      this.#release();
      // Go is on the stack now, and must return before it is called again.
      if (!this.#painter) queueMicrotask(() => this.#frame === frame && this.#setPainter(inner));
    };
    const contextLost = (): void => this.#recover(module);
    const dragged = (event: DragEvent): void => this.#passOn(event);
    try {
      inner.runStage(module, { painted, contextLost, dragged }).catch(fail);
    } catch {
      fail(); // the iframe or its script did not arrive
    }
  }

  #setPainter(painter: StageWindow | undefined): void {
    if (painter === this.#painter) return;
    this.#painter = painter;
    this.#release();
    if (painter && this.#scene) void this.show(this.#scene);
    if (!this.#destroyed) this.#hooks.onChange();
  }

  #release(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  #closeFrame(): void {
    this.#frame?.remove();
    this.#frame = undefined;
    this.#setPainter(undefined);
  }

  #giveUp(notice: string): void {
    this.#closeFrame();
    this.#hooks.onNotice(notice);
  }

  /** Ebiten cannot restore a context, so a new iframe takes over, and SVG fills the gap. */
  #recover(module: WebAssembly.Module): void {
    const now = performance.now();
    this.#losses = [...this.#losses.filter((time) => now - time < lossWindow), now];
    if (this.#losses.length >= mostLosses) {
      this.#giveUp(`The graphics card keeps dropping the picture, ${slower}`);
      return;
    }
    this.#closeFrame();
    void this.#openFrame(module);
  }

  #passOn(event: DragEvent): void {
    const { left, top } = this.#host.getBoundingClientRect();
    const place = { clientX: left + event.clientX, clientY: top + event.clientY };
    const init = { bubbles: true, cancelable: true, composed: true, dataTransfer: event.dataTransfer };
    event.preventDefault(); // or the iframe would open the file
    this.#host.dispatchEvent(new DragEvent(event.type, { ...init, ...place }));
  }
}

function cover(element: ElementCSSInlineStyle): void {
  const place = { position: "absolute", inset: "0", width: "100%", height: "100%" };
  Object.assign(element.style, place, { pointerEvents: "none", userSelect: "none" });
}

function hasWebGL2(): boolean {
  const probe = document.createElement("canvas").getContext("webgl2");
  probe?.getExtension("WEBGL_lose_context")?.loseContext(); // a page may hold only so many
  return probe !== null;
}
