// WebKitGTK, which Playwright cannot drive, over WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";

type Point = { x: number; y: number };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function send(method: string, url: string, body?: object) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export class WebKit {
  private constructor(
    private readonly session: string,
    private readonly stopDriver: () => void,
  ) {}

  /** Starts the driver, which starts the MiniBrowser that it was built with. */
  static async launch(program: string, env: NodeJS.ProcessEnv): Promise<WebKit> {
    const port = await freePort();
    const options = { env: { ...env, LIBGL_ALWAYS_SOFTWARE: "1" }, stdio: "ignore" } as const;
    const driver = spawn(program, [`--port=${port}`], options);
    const url = `http://127.0.0.1:${port}`;
    try {
      await expect(() => send("GET", `${url}/status`)).toPass({ timeout: 10_000 });
      const capabilities = { alwaysMatch: { timeouts: { script: 60_000 } } };
      const { sessionId } = await send("POST", `${url}/session`, { capabilities });
      const browser = new WebKit(`${url}/session/${sessionId}`, () => driver.kill());
      await browser.post("window/rect", { width: 1280, height: 800 });
      return browser;
    } catch (cause) {
      driver.kill();
      throw cause;
    }
  }

  async close(): Promise<void> {
    await send("DELETE", this.session).finally(this.stopDriver);
  }

  async goto(url: string): Promise<void> {
    await this.post("url", { url });
  }

  evaluate<Args extends unknown[], Value>(
    work: (...args: Args) => Value,
    ...args: Args
  ): Promise<Awaited<Value>> {
    return this.post("execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  /** Waits for an element, and clicks it. */
  async click(xpath: string): Promise<void> {
    await this.post(`element/${await this.find(xpath)}/click`, {});
  }

  async type(xpath: string, text: string): Promise<void> {
    await this.post(`element/${await this.find(xpath)}/value`, { text });
  }

  async drag(from: Point, to: Point): Promise<void> {
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const moves = [0, 0.5, 1].map((share) => ({
      type: "pointerMove",
      x: Math.round(from.x + share * (to.x - from.x)),
      y: Math.round(from.y + share * (to.y - from.y)),
    }));
    const actions = [moves[0], down, ...moves.slice(1), up];
    await this.post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await send("GET", `${this.session}/screenshot`), "base64");
  }

  private async find(xpath: string): Promise<string> {
    let found = {};
    await expect(async () => {
      found = await this.post("element", { using: "xpath", value: xpath });
    }).toPass({ timeout: 20_000 });
    return Object.values<string>(found)[0];
  }

  private post(command: string, body: object) {
    return send("POST", `${this.session}/${command}`, body);
  }
}
