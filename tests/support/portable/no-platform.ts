// For src/tsconfig.portable.json, which proves nothing if some package brings a platform's types back in.

// @ts-expect-error Node's globals must be unknown.
export type Node = typeof process;
// @ts-expect-error And so must Bun's.
export type Bun = typeof globalThis.Bun;
