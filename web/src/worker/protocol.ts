/** The messages between an Engine and its Worker. The commands are in web/engine. */

export type Bytes = Uint8Array<ArrayBuffer>;

export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module }
  | { kind: "call"; id: number; name: string; args: string; file: Bytes | undefined };

/** Sent to a Worker of its own, which answers with the binary's bytes. */
export interface Unpack {
  kind: "unpack";
  packed: Bytes;
  size: number;
}

export type FromWorker =
  /** `lock` names a Web Lock that the Worker holds for as long as it lives. */
  | { kind: "started"; lock: string | undefined }
  | { kind: "reply"; id: number; reply: string; bytes: Bytes | null }
  /** The work between calls has ended, with this reply. */
  | { kind: "settled"; reply: string }
  | { kind: "crashed"; message: string };
