import { deferred } from "../ui/deferred";
import { type Call, elementQuery, greeting, type Methods, type Reply, type Stroke } from "./protocol";
import { clearShelf, lend } from "./shelf";

/** How long a loaded frame has to answer before it is taken for an error page and loaded again. */
const firstPatienceMs = 4000;

let openLinks = 0;

/** A player's iframe, and the calls on their way to it. */
export class Link {
  readonly frame = document.createElement("iframe");
  readonly #waiting = new Map<number, { resolve(value: unknown): void; reject(cause: Error): void }>();
  readonly #port = deferred<MessagePort>();
  readonly #closed = deferred<void>();
  #sent: Promise<void> | undefined;
  #lastId = 0;
  #timer: number | undefined;

  constructor(site: URL, onHeight: (height: number) => void) {
    const address = new URL(`embed.html${elementQuery}`, site).href;
    openLinks++;
    let patience = firstPatienceMs;
    this.frame.src = address;
    this.frame.onload = () => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data, ports }: MessageEvent<Reply>) => {
        clearTimeout(this.#timer);
        this.#port.resolve(port1);
        if ("height" in data) return onHeight(data.height);
        if ("stroke" in data) return this.#repeat(data.stroke);
        if ("borrow" in data) return lend(data.borrow, ports[0], this.#closed.promise);
        const call = this.#waiting.get(data.id);
        this.#waiting.delete(data.id);
        if (data.failure === undefined) call?.resolve(data.value);
        else call?.reject(new Error(data.failure));
      };
      // A frame has no origin to address if it is on disk, or inherits this page's sandbox.
      const nameless = site.protocol === "file:" || (self.origin === "null" && location.protocol !== "file:");
      this.frame.contentWindow?.postMessage(greeting, nameless ? "*" : site.origin, [port2]);
      this.#timer = self.setTimeout(() => this.frame.setAttribute("src", address), patience);
      patience *= 2;
    };
  }

  /** Calls a method of the frame. Calls arrive in the order made, even if their arguments come later. */
  call<Name extends keyof Methods>(
    method: Name,
    args: Parameters<Methods[Name]> | Promise<Parameters<Methods[Name]>>,
  ): ReturnType<Methods[Name]> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      this.#sent = Promise.all([this.#port.promise, args, this.#sent])
        .then(([port, args]) => port.postMessage({ id, method, args } satisfies Call))
        .catch(reject);
    }) as ReturnType<Methods[Name]>;
  }

  /** Repeats in this page a key that was pressed in the frame. A page that acts on it gets the focus back. */
  #repeat(stroke: Stroke): void {
    if (!["keydown", "keyup"].includes(stroke.type)) return;
    const event = new KeyboardEvent(stroke.type, {
      ...stroke,
      bubbles: true,
      cancelable: true,
      composed: true,
    });
    if (!this.frame.dispatchEvent(event)) this.frame.blur();
  }

  /** Removes the frame, and with it the Worker and the WebGL context. Unanswered calls reject. */
  close(): void {
    clearTimeout(this.#timer);
    this.frame.remove();
    this.#closed.resolve();
    if (--openLinks === 0) clearShelf();
    void this.#port.promise.then((port) => port.close());
    for (const call of this.#waiting.values()) call.reject(new Error("the player was removed"));
  }
}
