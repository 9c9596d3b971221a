// The early frozen engines were written for Bun. They are handed these in place of its globals, and so run anywhere.
// Later ones need only the digests.

import { dequal } from "dequal";
import { cached } from "../../data/cached";
import { sha256Of, xxHash64 } from "../../data/digests";

class CryptoHasher {
  update(text: string): { digest(): { readUInt32BE(offset: number): number } } {
    const digest = sha256Of(text);
    return { digest: () => ({ readUInt32BE: (offset) => digest.getUint32(offset) }) };
  }
}

/** The engines turn a floor's cells into Latin-1 text and back, and ask nothing else of a buffer. */
const Latin1Buffer = {
  allocUnsafe(length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    return Object.assign(bytes, { toString: (): string => String.fromCharCode(...bytes) });
  },
  from: (text: string): Uint8Array => Uint8Array.from(text, (character) => character.charCodeAt(0)),
};

class CachingMap<K, V> extends Map<K, V> {
  override getOrInsertComputed(key: K, make: (key: K) => V): V {
    return cached(this, key, make);
  }
}

class CachingWeakMap<K extends WeakKey, V> extends WeakMap<K, V> {
  override getOrInsertComputed(key: K, make: (key: K) => V): V {
    return cached(this, key, make);
  }
}

export const FROZEN_GLOBALS = {
  Bun: { CryptoHasher, hash: { xxHash64 }, deepEquals: dequal },
  DIGESTS: { sha256Of, xxHash64 },
  Buffer: Latin1Buffer,
  Map: CachingMap,
  WeakMap: CachingWeakMap,
};
