import { cached } from "../data/cached";
import { xxHash64 } from "../data/digests";
import type { FloorSnapshot, RunSnapshot } from "./snapshot";

const floorHashes = new WeakMap<FloorSnapshot, string>();

/** JSON with sorted keys, since the order in which components were added means nothing. */
function canonical(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  let text = "{";
  for (const key of Object.keys(value).sort()) {
    const field: unknown = Reflect.get(value, key);
    if (field !== undefined) text += `${key}:${canonical(field)},`;
  }
  return `${text}}`;
}

function digest(value: unknown): string {
  return xxHash64(canonical(value)).toString(16).padStart(16, "0");
}

/** Equal for equal states. A frozen floor is hashed once. */
export function hashRun(snapshot: RunSnapshot): string {
  return digest({
    ...snapshot,
    floors: snapshot.floors.map((floor) => cached(floorHashes, floor, digest)).join(),
  });
}
