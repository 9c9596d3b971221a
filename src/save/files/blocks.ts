// The container of saves, replays and the profile: a line naming the kind of file and its format, then blocks. A block
// is a length, a CRC-32 and deflated lines of JSON. Blocks stand alone, so a save reuses a frozen floor's and a replay
// appends.

import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import CRC32 from "crc-32";
import { deflate, inflate } from "#deflate";
import { Flaw } from "./errors";
import { MB } from "./storage";

type PackedKind = "save" | "replay" | "profile";
type FileKind = PackedKind | "export";

export const LIMITS = {
  save: { stored: 1 * MB, unpacked: 4 * MB },
  replay: { stored: 32 * MB, unpacked: 128 * MB },
  profile: { stored: 1 * MB, unpacked: 1 * MB },
  // Deflate expands at most 1,032 times, so the stored size bounds the work done before the other can be checked.
  block: { stored: 64 * 1024, unpacked: 1 * MB },
  nesting: 16,
} as const;

const PREFIX_BYTES = 8;
const HEADING_BYTES = 32;

/** Given the checksum of the bytes before these, it gives that of them all. */
export function crc32(bytes: Uint8Array, before: number = 0): number {
  return CRC32.buf(bytes, before) >>> 0;
}

export function heading(kind: FileKind, format: number): Uint8Array {
  return utf8ToBytes(`hollowdeep ${kind} ${format}\n`);
}

/** The whole line, the kind of file and its format; nothing if the file is not one of the game's. */
export function headingIn(bytes: Uint8Array): readonly string[] {
  return (
    /^hollowdeep (save|replay|profile|export) ([1-9]\d{0,8})\n/.exec(
      String.fromCharCode(...bytes.subarray(0, HEADING_BYTES)),
    ) ?? []
  );
}

export function readHeading(bytes: Uint8Array, kind: FileKind, newest: number): { format: number; end: number } {
  if (bytes.length === 0) throw new Flaw("is empty");
  const [line, found, digits] = headingIn(bytes);
  if (!line) throw new Flaw(`is not a Hollowdeep ${kind}`);
  if (found !== kind) throw new Flaw(`is a Hollowdeep ${found}, not ${kind === "export" ? "an" : "a"} ${kind}`);
  const format = Number(digits);
  if (format > newest) throw new Flaw(`comes from a newer release (format ${format}; this reads ${newest})`, "newer");
  return { format, end: line.length };
}

export function packBlock(lines: string): Uint8Array {
  return framed(deflate(utf8ToBytes(lines), { level: 3 }));
}

/** A block whose payload is these bytes, as they are. */
export function framed(...parts: Uint8Array[]): Uint8Array {
  const payload = concatBytes(...parts);
  const prefix = new DataView(new ArrayBuffer(PREFIX_BYTES));
  prefix.setUint32(0, payload.length);
  prefix.setUint32(4, crc32(payload));
  return concatBytes(new Uint8Array(prefix.buffer), payload);
}

/** The payloads of the blocks up to the first that is cut short or fails its checksum, and where they end. */
export function soundBlocks(
  bytes: Uint8Array,
  start: number,
  most: number = Number.POSITIVE_INFINITY,
): { payloads: Uint8Array[]; end: number } {
  const payloads: Uint8Array[] = [];
  const numbers = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let end = start;
  while (end + PREFIX_BYTES < bytes.length && payloads.length < most) {
    const length = numbers.getUint32(end);
    const payload = bytes.subarray(end + PREFIX_BYTES, end + PREFIX_BYTES + length);
    // A power cut can leave zeros, which would otherwise pass for empty blocks.
    if (length === 0 || payload.length < length || crc32(payload) !== numbers.getUint32(end + 4)) break;
    payloads.push(payload);
    end += PREFIX_BYTES + length;
  }
  return { payloads, end };
}

/** Each line of each block, and where it was found. */
export function* unpackLines(
  payloads: readonly Uint8Array[],
  kind: PackedKind,
): Generator<[string, Uint8Array, number]> {
  let total = 0;
  for (const payload of payloads) {
    if (payload.length > LIMITS.block.stored) throw new Flaw("has a block larger than the limit of 64 KB");
    const text = unpack(payload);
    if (!text) throw new Flaw("has a block that unpacks to more than the limit of 1 MB");
    total += text.length;
    const { unpacked } = LIMITS[kind];
    if (total > unpacked) throw new Flaw(`unpacks to more than the limit of ${unpacked / MB} MB`);
    for (const [index, line] of new TextDecoder().decode(text).split("\n").entries()) yield [line, payload, index];
  }
}

export function unpackBlocks(payloads: readonly Uint8Array[], kind: PackedKind): unknown[] {
  return Array.from(unpackLines(payloads, kind), ([line]) => parseLine(line));
}

function unpack(payload: Uint8Array): Uint8Array | undefined {
  try {
    return inflate(payload, LIMITS.block.unpacked);
  } catch {
    throw new Flaw("is damaged (a block cannot be unpacked)");
  }
}

export function parseLine(line: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    throw new Flaw("is damaged (a block does not hold JSON)");
  }
  if (nestsDeeper(value, LIMITS.nesting)) throw new Flaw(`is nested deeper than the limit of ${LIMITS.nesting} levels`);
  return value;
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (levels === 0) return true;
  for (const inner of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof inner === "object" && nestsDeeper(inner, levels - 1)) return true;
  }
  return false;
}
