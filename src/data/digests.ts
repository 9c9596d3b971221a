// Every hash that a stored file or a seed depends on, from libraries that give the same values on any platform.

import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import xxhash from "xxhash-wasm";

const { h64, h64Raw } = await xxhash();

export function xxHash64(data: string | Uint8Array): bigint {
  return typeof data === "string" ? h64(data) : h64Raw(data);
}

export function sha256Of(text: string): DataView {
  const { buffer, byteOffset, byteLength } = sha256(utf8ToBytes(text));
  return new DataView(buffer, byteOffset, byteLength);
}
