// What the element and its frame say to each other, over a MessageChannel that nobody else holds.
// A browser may pair a cached embed.js with a newer frame, so these messages only ever gain fields.

/** The attributes that change how a running player looks. */
export const lookAttributes = [
  "theme",
  "panels",
  "compare",
  "node",
  "zoom",
  "fiedler",
  "controls",
  "knobs",
] as const;

/** The attributes that say what a player opens on. */
export const openingAttributes = ["src", "scenario", "step", "autoplay"] as const;

/** The element's attributes, or the parameters of a plain iframe's address. */
export type Settings = Partial<
  Record<(typeof lookAttributes)[number] | (typeof openingAttributes)[number], string>
>;

/** A scenario that the host page has read on the frame's behalf, or the reason why it could not. */
export type Source = { text: string | Uint8Array } | { failure: string };

/** The message that hands the frame its port. */
export const greeting = "hearsay-player";

/** The query that tells the frame to wait for that message. */
export const elementQuery = "?element";

/** In a frame: only the page that holds it may drive it, and only through the first port that it sends. */
export function awaitElement(): Promise<MessagePort> {
  return new Promise((resolve) => {
    addEventListener("message", ({ source, data, ports }) => {
      if (source === parent && data === greeting && ports.length === 1) resolve(ports[0]);
    });
  });
}

export interface Methods {
  open(settings: Settings, source?: Source): Promise<void>;
  style(settings: Settings): Promise<void>;
  load(text: string): Promise<void>;
  play(): Promise<void>;
  pause(): Promise<void>;
  seek(step: number): Promise<void>;
  result(): Promise<unknown>;
}

export interface Call {
  id: number;
  method: keyof Methods;
  args: unknown[];
}

/** What the frame's first script leaves on `window` for the second: the element's port, and its calls so far. */
export interface Handover {
  port: MessagePort;
  calls: Call[];
}

/** A key's event, with the `keyCode` that most slide shows still read. */
export type Stroke = KeyboardEventInit & { type: string };

export type Reply =
  | { id: number; value?: unknown; failure?: string }
  /** The least height that the frame needs at its width; it also answers the greeting. */
  | { height: number }
  /** A key that the frame has no use for. */
  | { stroke: Stroke }
  /** The address of a binary that the frame needs; a port for the answer comes with it. */
  | { borrow: string };

/** Reads a scenario's address, for whichever side shares its origin. A passing fault gets more tries. */
export async function fetchSource(url: string, tries = 4): Promise<Source> {
  let response: Response | undefined;
  try {
    response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return { text: new Uint8Array(await response.arrayBuffer()) };
  } catch (cause) {
    const refused = response !== undefined && response.status >= 400 && response.status < 500;
    if (refused || tries === 1) return { failure: `Cannot read ${url}: ${(cause as Error).message}` };
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return fetchSource(url, tries - 1);
  }
}
