/** What frame.ts offers to the page that holds its iframe. */
export interface StageWindow {
  /** Runs wasm/stage. Rejects when it stops, which it does only on a fault. */
  runStage(module: WebAssembly.Module, events: FrameEvents): Promise<never>;
  /** Paints an encoded scene as soon as Ebiten is free, which is usually at once. */
  paint(scene: Uint8Array): void;
}

export interface FrameEvents {
  /** The latest scene is on the canvas. The first call, with no scene yet, says that Ebiten runs. */
  painted(): void;
  contextLost(): void;
  /** A drag event that Ebiten would have swallowed. */
  dragged(event: DragEvent): void;
}
