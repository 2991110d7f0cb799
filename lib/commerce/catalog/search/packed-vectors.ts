import { DIMENSIONS } from "@/lib/platform/models/encoder-files";

/**
 * How a product's meaning is stored: a sketch of one bit a dimension, then the vectors of its name and of its whole
 * passage at one signed byte a dimension.
 */
export const SKETCH_BYTES = DIMENSIONS / 8;

/** No dimension of a unit vector of this size comes near a half, so twice the usual scale loses nothing. */
const SCALE = 254;

/** The signs alone. The more that two sketches agree, the smaller the angle between their vectors is likely to be. */
export function sketchOf(vector: Float32Array): Uint8Array {
  return Uint8Array.from({ length: SKETCH_BYTES }, (_, byte) =>
    vector.subarray(byte * 8, byte * 8 + 8).reduce((bits, value) => (bits << 1) | Number(value > 0), 0),
  );
}

export function pack(name: Float32Array, passage: Float32Array): Buffer {
  const bytes = Int8Array.from([...name, ...passage], (value) =>
    Math.max(-127, Math.min(127, Math.round(value * SCALE))),
  );
  return Buffer.concat([sketchOf(passage), new Uint8Array(bytes.buffer)]);
}

export function nameVectorOf(packed: Buffer): Float32Array {
  return Float32Array.from(
    new Int8Array(packed.buffer, packed.byteOffset + SKETCH_BYTES, DIMENSIONS),
    (value) => value / SCALE,
  );
}

/** The cosines between a unit vector and each of the two that are packed. */
export function compare(query: Float32Array, packed: Buffer): { name: number; passage: number } {
  const values = new Int8Array(packed.buffer, packed.byteOffset + SKETCH_BYTES, 2 * DIMENSIONS);
  let name = 0;
  let passage = 0;
  for (let at = 0; at < DIMENSIONS; at++) {
    name += (query[at] ?? 0) * (values[at] ?? 0);
    passage += (query[at] ?? 0) * (values[DIMENSIONS + at] ?? 0);
  }
  return { name: name / SCALE, passage: passage / SCALE };
}
