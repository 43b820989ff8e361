/** The engine's Worker: answers calls, and works towards the session's goal in between. */
import type { Bytes, FromWorker, ToWorker, Unpack } from "./protocol";
import { unpack } from "./unpack";

declare function hearsayCall(
  name: string,
  args: string,
  file: Bytes | undefined,
): [reply: string, bytes: Bytes | null, busy: boolean];

// A message to oneself lets waiting calls in without the 4 ms that nested timers are held to.
const slices = new MessageChannel();
let busy = false;
let slicePending = false;

function send(message: FromWorker, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

function crash(cause: unknown): void {
  busy = false;
  send({ kind: "crashed", message: cause instanceof Error ? cause.message : String(cause) });
}

function call(name: string, args: string, file?: Bytes): { reply: string; bytes: Bytes | null } {
  const [reply, bytes, more] = hearsayCall(name, args, file);
  busy = more;
  if (busy && !slicePending) {
    slicePending = true;
    slices.port2.postMessage(null);
  }
  return { reply, bytes };
}

/** A Worker that is killed fires no event, but the locks that it held come free. */
function holdLock(): Promise<string | undefined> {
  return new Promise((resolve) => {
    const name = `hearsay-engine-${Math.random()}`;
    const forever = (): Promise<never> => new Promise(() => resolve(name));
    if (navigator.locks) navigator.locks.request(name, forever).catch(() => resolve(undefined));
    else resolve(undefined);
  });
}

async function start(module: WebAssembly.Module): Promise<void> {
  const go = new Go();
  const [instance, lock] = await Promise.all([WebAssembly.instantiate(module, go.importObject), holdLock()]);
  Object.assign(self, { hearsayMemory: instance.exports.mem }); // for those who measure it
  go.run(instance).then(() => crash("it ran out of memory or met a fatal error"), crash);
  send({ kind: "started", lock });
}

slices.port1.onmessage = (): void => {
  slicePending = false;
  if (!busy) return;
  const { reply } = call("work", "{}");
  if (!busy) send({ kind: "settled", reply });
};

self.onmessage = ({ data }: MessageEvent<ToWorker | Unpack>): void => {
  if (data.kind === "unpack") {
    const binary = unpack(data.packed, data.size);
    self.postMessage(binary, { transfer: [binary.buffer] });
    return;
  }
  if (data.kind === "start") {
    start(data.module).catch(crash);
    return;
  }
  const { reply, bytes } = call(data.name, data.args, data.file);
  send({ kind: "reply", id: data.id, reply, bytes }, bytes ? [bytes.buffer] : []);
};
