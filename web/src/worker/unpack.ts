// Undoes wasm/pack. The walk through the code mirrors that of its jumps.go, which gives the reasons.
import { BrotliDecompressBuffer } from "../../third_party/brotli/decode";
import type { Bytes } from "./protocol";

const [preamble, codeSection, moreBit] = [8, 10, 0x80];
const [opBlock, opIf, opEnd, opBr, opBrIf, opBrTable] = [0x02, 0x04, 0x0b, 0x0c, 0x0d, 0x0e];
const [opI64Store, opI64Const, opF32Const, opF64Const] = [0x37, 0x42, 0x43, 0x44];
const returnAddressLength = 5;

/** The module of so many bytes that Brotli holds. */
export function unpack(brotli: Bytes, size: number): Bytes {
  const module = BrotliDecompressBuffer(brotli, size);
  for (const sections = new Cursor(module.subarray(preamble)); !sections.done; ) {
    const id = sections.byte();
    const content = sections.part();
    if (id === codeSection) for (let n = content.number(); n > 0; n--) restoreFunction(content.part());
  }
  return module;
}

function restoreFunction(code: Cursor): void {
  code.skip(2 * code.number());
  const last = new Uint8Array(1);
  const lastReturn = new Uint8Array(returnAddressLength);
  for (let depth = 0; !code.done; ) {
    const op = code.byte();
    if (op >= opBlock && op <= opIf) {
      code.skip(1);
      depth++;
    } else if (op === opEnd) depth--;
    else if (op === opBr || op === opBrIf) {
      last[0] = depth;
      code.restore(code.skip(1), last);
    } else if (op === opBrTable) {
      last[0] = 0;
      for (let n = code.number(); n >= 0 && !code.done; n--) code.restore(code.skip(1), last);
    } else if (op === opI64Const) {
      const start = code.skip(1);
      const stored = code.bytes[code.at] === opI64Store;
      if (stored && code.at - start === returnAddressLength) code.restore(start, lastReturn);
    } else if (op === opF32Const) code.at += 4;
    else if (op === opF64Const) code.at += 8;
    else code.skip(operands(op));
  }
}

function operands(op: number): number {
  if (op === 0x11 || (op >= 0x28 && op <= 0x3e)) return 2;
  return op === 0x10 || (op >= 0x20 && op <= 0x41) || op >= 0xfc ? 1 : 0;
}

/** A place among bytes. Past their end, typed arrays read nothing and ignore writes. */
class Cursor {
  at = 0;

  constructor(readonly bytes: Bytes) {}

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++];
  }

  /** Passes over so many numbers, and returns where they started. */
  skip(numbers: number): number {
    const start = this.at;
    for (let left = numbers; left > 0 && !this.done; ) if (this.byte() < moreBit) left--;
    return start;
  }

  /** Reads up to 28 bits. */
  number(): number {
    const start = this.skip(1);
    let value = 0;
    for (let i = Math.min(4, this.at - start) - 1; i >= 0; i--) {
      value = (value << 7) | (this.bytes[start + i] & ~moreBit);
    }
    return value;
  }

  /** The bytes that follow their own count. */
  part(): Cursor {
    const size = this.number();
    this.at += size;
    return new Cursor(this.bytes.subarray(this.at - size, this.at));
  }

  /** Adds the bytes of last to those of the number at start, and leaves the sums in last. */
  restore(start: number, last: Uint8Array): void {
    for (let i = 0; i < last.length; i++) {
      const byte = this.bytes[start + i];
      last[i] = this.bytes[start + i] = (byte & moreBit) | ((byte + last[i]) & ~moreBit);
    }
  }
}
