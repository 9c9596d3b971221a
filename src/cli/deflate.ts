// `#deflate` under Bun. Every key packs a save, and zlib does that some twenty times as fast as data/deflate.ts.

import { deflateRawSync, inflateRawSync } from "node:zlib";
import type * as Portable from "../data/deflate";
import { codeOf } from "../save/files/errors";

export const deflate: typeof Portable.deflate = deflateRawSync;

export const inflate: typeof Portable.inflate = (bytes, most) => {
  try {
    return inflateRawSync(bytes, { maxOutputLength: most });
  } catch (error) {
    if (codeOf(error) === "ERR_BUFFER_TOO_LARGE") return undefined;
    throw error;
  }
};
