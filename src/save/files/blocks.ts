// The container of saves, replays and the profile: a line naming the kind of file and its format, then blocks. A block
// is a length, a CRC-32 and deflated lines of JSON. Blocks stand alone, so a save reuses a frozen floor's and a replay
// appends.

import { MB } from "./disk";
import { Flaw } from "./errors";

export type FileKind = "save" | "replay" | "profile";

export const LIMITS = {
  save: { stored: 1 * MB, unpacked: 4 * MB },
  replay: { stored: 32 * MB, unpacked: 128 * MB },
  profile: { stored: 1 * MB, unpacked: 1 * MB },
  // Deflate expands at most 1,032 times, so the stored size bounds the work done before the other can be checked.
  block: { stored: 64 * 1024, unpacked: 1 * MB },
  nesting: 16,
} as const;

const PREFIX_BYTES = 8;
/** Enough for any heading. */
export const HEADING_BYTES = 32;

export function heading(kind: FileKind, format: number): Buffer {
  return Buffer.from(`hollowdeep ${kind} ${format}\n`);
}

/** The whole line, the kind of file and its format; nothing if the file is not one of the game's. */
export function headingIn(bytes: Buffer): readonly string[] {
  return /^hollowdeep (save|replay|profile) ([1-9]\d{0,8})\n/.exec(bytes.toString("latin1", 0, HEADING_BYTES)) ?? [];
}

export function readHeading(bytes: Buffer, kind: FileKind, newest: number): { format: number; end: number } {
  if (bytes.length === 0) throw new Flaw("is empty");
  const [line, found, digits] = headingIn(bytes);
  if (!line) throw new Flaw(`is not a Hollowdeep ${kind}`);
  if (found !== kind) throw new Flaw(`is a Hollowdeep ${found}, not a ${kind}`);
  const format = Number(digits);
  if (format > newest) throw new Flaw(`comes from a newer release (format ${format}; this reads ${newest})`, "newer");
  return { format, end: line.length };
}

export function packBlock(lines: string): Buffer {
  const payload = Bun.deflateSync(Buffer.from(lines), { level: 3 });
  const block = Buffer.allocUnsafe(PREFIX_BYTES + payload.length);
  block.writeUInt32BE(payload.length, 0);
  block.writeUInt32BE(Bun.hash.crc32(payload), 4);
  block.set(payload, PREFIX_BYTES);
  return block;
}

/** The payloads of the blocks up to the first that is cut short or fails its checksum, and where they end. */
export function soundBlocks(bytes: Buffer, start: number): { payloads: Buffer[]; end: number } {
  const payloads: Buffer[] = [];
  let end = start;
  while (end + PREFIX_BYTES < bytes.length) {
    const length = bytes.readUInt32BE(end);
    const payload = bytes.subarray(end + PREFIX_BYTES, end + PREFIX_BYTES + length);
    // A power cut can leave zeros, which would otherwise pass for empty blocks.
    if (length === 0 || payload.length < length || Bun.hash.crc32(payload) !== bytes.readUInt32BE(end + 4)) break;
    payloads.push(payload);
    end += PREFIX_BYTES + length;
  }
  return { payloads, end };
}

/** The value of each line of each block, and where it was found. */
export function* unpackLines(payloads: readonly Buffer[], kind: FileKind): Generator<[unknown, Buffer, number]> {
  let total = 0;
  for (const payload of payloads) {
    if (payload.length > LIMITS.block.stored) throw new Flaw("has a block larger than the limit of 64 KB");
    const text = inflate(payload);
    total += text.length;
    if (text.length > LIMITS.block.unpacked) throw new Flaw("has a block that unpacks to more than the limit of 1 MB");
    const { unpacked } = LIMITS[kind];
    if (total > unpacked) throw new Flaw(`unpacks to more than the limit of ${unpacked / MB} MB`);
    for (const [index, line] of text.toString().split("\n").entries()) yield [parse(line), payload, index];
  }
}

export function unpackBlocks(payloads: readonly Buffer[], kind: FileKind): unknown[] {
  return Array.from(unpackLines(payloads, kind), ([value]) => value);
}

function inflate(payload: Buffer): Buffer {
  try {
    const { buffer, byteOffset, length } = Bun.inflateSync(new Uint8Array(payload));
    return Buffer.from(buffer, byteOffset, length);
  } catch {
    throw new Flaw("is damaged (a block cannot be unpacked)");
  }
}

function parse(line: string): unknown {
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
