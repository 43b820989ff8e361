import { compile, engineModule, loadEngine, obtain } from "../delivery/assets";
import { manifest } from "../delivery/manifest";
import { Engine } from "../player/engine";

let stage: Promise<WebAssembly.Module> | undefined;

/** The stage, compiled once. It downloads after the engine, which can draw without it. */
export function stageModule(): Promise<WebAssembly.Module> {
  stage ??= engineModule()
    .then(() => obtain(manifest.stage, expandStage))
    .then(compile);
  return stage;
}

/** The stage is published as its difference from the engine, which an engine of its own undoes. */
async function expandStage(difference: Blob): Promise<Blob> {
  const base = await loadEngine();
  const both = new Uint8Array(await new Blob([base, difference]).arrayBuffer());
  const helper = new Engine();
  try {
    return new Blob([await helper.call("expand", { base: base.size }, both)]);
  } finally {
    helper.dispose();
  }
}
