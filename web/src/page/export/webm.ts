/** Puts VP8 frames into a WebM file that states its duration and can be sought. IDs are those of RFC 9559. */

export interface Chunk {
  data: Uint8Array<ArrayBuffer>;
  /** Whether it decodes without the frames before it. */
  key: boolean;
}

export interface Format {
  width: number;
  height: number;
  /** A whole number. */
  frameMs: number;
}

type Bytes = Uint8Array<ArrayBuffer>[];

const sizeOf = (bytes: Bytes): number => bytes.reduce((sum, part) => sum + part.length, 0);
const text = (value: string): Bytes => [new TextEncoder().encode(value)];
const integer = (value: number | bigint): Bytes => eight((view) => view.setBigUint64(0, BigInt(value)));
const float = (value: number): Bytes => eight((view) => view.setFloat64(0, value));

/** Every number takes eight bytes, so that an element's size does not depend on its values. */
function eight(write: (view: DataView) => void): Bytes {
  const bytes = new Uint8Array(8);
  write(new DataView(bytes.buffer));
  return [bytes];
}

function element(id: number, ...children: Bytes[]): Bytes {
  const content = children.flat();
  const name = integer(id)[0];
  const size = integer((1n << 56n) | BigInt(sizeOf(content)));
  return [name.subarray(name.findIndex(Boolean)), ...size, ...content];
}

/** The frames from one key frame to the next. */
function cluster(chunks: Chunk[], startMs: number, frameMs: number): Bytes {
  const blocks = chunks.map(({ data, key }, i) => {
    const [track, after] = [0x81, i * frameMs];
    return element(0xa3 /* SimpleBlock */, [Uint8Array.of(track, after >> 8, after, key ? 0x80 : 0), data]);
  });
  return element(0x1f43b675 /* Cluster */, element(0xe7 /* Timestamp */, integer(startMs)), ...blocks);
}

function cuePoint(ms: number, position: number): Bytes {
  const place = [
    element(0xf7 /* CueTrack */, integer(1)),
    element(0xf1 /* ClusterPosition */, integer(position)),
  ];
  const time = element(0xb3 /* CueTime */, integer(ms));
  return element(0xbb /* CuePoint */, time, element(0xb7 /* CueTrackPositions */, ...place));
}

export function webm(chunks: Chunk[], { width, height, frameMs }: Format): Blob {
  const header = element(
    0x1a45dfa3, // EBML
    element(0x4282 /* DocType */, text("webm")),
    element(0x4287 /* DocTypeVersion */, integer(2)),
    element(0x4285 /* DocTypeReadVersion */, integer(2)),
  );
  const info = element(
    0x1549a966, // Info
    element(0x2ad7b1 /* TimestampScale */, integer(1e6)),
    element(0x4489 /* Duration */, float(chunks.length * frameMs)),
    element(0x4d80 /* MuxingApp */, text("Hearsay")),
    element(0x5741 /* WritingApp */, text("Hearsay")),
  );
  const track = element(
    0xae, // TrackEntry
    element(0xd7 /* TrackNumber */, integer(1)),
    element(0x73c5 /* TrackUID */, integer(1)),
    element(0x83 /* TrackType */, integer(1)),
    element(0x86 /* CodecID */, text("V_VP8")),
    element(0x23e383 /* DefaultDuration */, integer(frameMs * 1e6)),
    element(0xe0 /* Video */, element(0xb0, integer(width)), element(0xba, integer(height))),
  );
  const front = [...info, ...element(0x1654ae6b /* Tracks */, track)];

  const starts = chunks.flatMap(({ key }, i) => (key ? [i] : []));
  const clusters = starts.map((start, i) =>
    cluster(chunks.slice(start, starts[i + 1]), start * frameMs, frameMs),
  );
  const cues = (first: number): Bytes => {
    let position = first;
    const points = starts.flatMap((start, i) => {
      const point = cuePoint(start * frameMs, position);
      position += sizeOf(clusters[i]);
      return point;
    });
    return element(0x1c53bb6b /* Cues */, points);
  };
  const index = cues(sizeOf(front) + sizeOf(cues(0)));
  const segment = element(0x18538067 /* Segment */, front, index, clusters.flat());
  return new Blob([...header, ...segment], { type: "video/webm" });
}
