// `#deflate` in a browser. package.json gives Bun cli/deflate.ts, and each reads what the other packs.

import { deflateSync, inflateSync } from "fflate";

/** Left to itself, fflate allocates 128 KB for each of a replay's thousands of little blocks. */
let scratch = new Uint8Array();

export function deflate(bytes: Uint8Array, packing: { readonly level: 3 }): Uint8Array {
  return deflateSync(bytes, packing);
}

/** Undefined if there would be more than `most` bytes. Throws if they are damaged. */
export function inflate(bytes: Uint8Array, most: number): Uint8Array | undefined {
  if (scratch.length <= most) scratch = new Uint8Array(most + 1);
  const whole = inflateSync(bytes, { out: scratch });
  return whole.length > most ? undefined : whole.slice();
}
