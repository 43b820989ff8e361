// The script of the stage's iframe. Ebiten expects to own a page: it draws on every animation frame,
// cancels input events, reloads when the context is lost and reads the pixel ratio once. This makes
// it a painter that works when asked.
import type { FrameEvents, StageWindow } from "./protocol";

let scene: Uint8Array | undefined;
let nextFrame: FrameRequestCallback | undefined;
let fittedRatio = 0;

/** Runs the frame that Ebiten has asked for, if there is something new to draw. */
function drawIfDue(): void {
  const draw = nextFrame;
  if (!scene || !draw) return;
  nextFrame = undefined;
  draw(performance.now());
}

function holdFrame(callback: FrameRequestCallback): number {
  nextFrame = callback;
  queueMicrotask(drawIfDue);
  return 0;
}

function paint(next: Uint8Array): void {
  refitIfZoomed();
  scene = new Uint8Array(next.buffer, next.byteOffset, next.length); // Go accepts only this window's arrays
  drawIfDue();
}

function takeScene(): Uint8Array | undefined {
  const taken = scene;
  scene = undefined;
  return taken;
}

/** Ebiten gives the canvas as many pixels as the body has, so the body is sized in device pixels. */
function fitBody(): void {
  fittedRatio = devicePixelRatio;
  const { width, height } = document.documentElement.getBoundingClientRect();
  const pixels = (length: number): string => `${Math.max(1, Math.round(length * devicePixelRatio))}px`;
  Object.assign(document.body.style, { minWidth: pixels(width), minHeight: pixels(height) });
  Object.assign(document.body.style, { maxWidth: pixels(width), maxHeight: pixels(height) });
}

function refitIfZoomed(): void {
  if (devicePixelRatio !== fittedRatio) dispatchEvent(new Event("resize"));
}

/** A move to another screen changes the ratio with no resize event. */
function watchPixelRatio(): void {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
    "change",
    () => {
      refitIfZoomed();
      watchPixelRatio();
    },
    { once: true },
  );
}

/** Handles events on their way down, so that Ebiten's listeners on the canvas never hear them. */
function intercept<K extends keyof WindowEventMap>(
  types: readonly (K | "webglcontextlost")[],
  handle?: (event: WindowEventMap[K]) => void,
): void {
  for (const type of types) {
    const listener = (event: Event): void => {
      event.stopPropagation();
      handle?.(event as WindowEventMap[K]);
    };
    addEventListener(type, listener, { capture: true });
  }
}

/** Edges are feathered, so the multisampling that a context has by default would only cost time. */
function askForLeanContexts(): void {
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    getContext(this: HTMLCanvasElement, type: string, attributes: WebGLContextAttributes) {
      return getContext.call(this, type, { ...attributes, antialias: false, depth: false, stencil: false });
    },
  });
}

async function runStage(module: WebAssembly.Module, events: FrameEvents): Promise<never> {
  intercept(["keydown", "keyup", "mousedown", "mouseup", "mousemove", "contextmenu"]);
  intercept(["wheel", "touchstart", "touchmove", "touchend"]);
  intercept(["dragenter", "dragover", "dragleave", "drop"], events.dragged);
  intercept(["webglcontextlost"], events.contextLost);
  Object.assign(window, { requestAnimationFrame: holdFrame, takeScene, scenePainted: events.painted });
  Object.assign(document.documentElement.style, { height: "100%", overflow: "hidden" });
  fitBody();
  addEventListener("resize", fitBody); // before Ebiten's own listener
  watchPixelRatio();
  askForLeanContexts();
  // Ebiten asks for gamepads, after which the browser would poll them even while all is paused.
  navigator.getGamepads = (): Gamepad[] => [];

  const go = new Go();
  const running = go.run(await WebAssembly.instantiate(module, go.importObject));
  const canvas = document.querySelector("canvas");
  canvas?.removeAttribute("tabindex");
  canvas?.style.setProperty("position", "fixed"); // fills the iframe, whatever the body's size
  await running;
  throw new Error("the painter stopped");
}

Object.assign(window, { runStage, paint } satisfies StageWindow);
