import { compile, engineModule } from "../delivery/assets";
import { manifest } from "../delivery/manifest";

let stage: Promise<WebAssembly.Module> | undefined;

/** The stage, compiled once. It downloads after the engine, which can draw without it. */
export function stageModule(): Promise<WebAssembly.Module> {
  stage ??= engineModule().then(() => compile(manifest.stage));
  return stage;
}
