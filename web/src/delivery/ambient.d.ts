/** Go's runtime, from wasm_exec.js, which the site builder puts before the Worker's and the stage's scripts. */
declare class Go {
  argv: string[];
  env: Record<string, string>;
  exit: (code: number) => void;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** An imported stylesheet joins its page's one bundled stylesheet. */
declare module "*.css";
