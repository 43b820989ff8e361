import { spawn } from "node:child_process";
import { once } from "node:events";

/** Starts Xvfb, and gives the environment in which programs draw on it. */
export async function openDisplay(xvfb: string): Promise<{ env: NodeJS.ProcessEnv; close(): void }> {
  const server = spawn(xvfb, ["-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]);
  const number = parseInt(String(await once(server.stdout, "data")), 10);
  return { env: { ...process.env, DISPLAY: `:${number}` }, close: () => void server.kill() };
}
