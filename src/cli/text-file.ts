import { closeSync, openSync, readSync } from "node:fs";
import { Mistake } from "./settings/mistakes";

/** With a byte-order mark or without, UTF-16 shows its order in its first two bytes, since these files begin in ASCII. */
function encodingOf([first, second]: Buffer): "utf-8" | "utf-16le" | "utf-16be" {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}

/** Text from UTF-8 or UTF-16, with any kind of line ending. */
function decode(bytes: Buffer): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.includes("\0")) throw new Mistake("this is not a text file in UTF-8 or UTF-16.");
  // Text copied from a web page has no-break spaces, which look right and are not.
  return text
    .replace(/^\ufeff+/, "")
    .replaceAll("\u00a0", " ")
    .replace(/\r+\n|\r/g, "\n");
}

/** Reads up to the limit without trusting the file's size, which a pipe or a device does not have. */
function readBounded(file: string, limitKB: number, sort: string): Buffer | undefined {
  let descriptor: number | undefined;
  let length = 0;
  const bytes = Buffer.allocUnsafe(limitKB * 1024 + 1);
  try {
    descriptor = openSync(file, "r");
    for (let count = 1; count > 0 && length < bytes.length; length += count) {
      count = readSync(descriptor, bytes, length, bytes.length - length, null);
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    if (code === "EISDIR") throw new Mistake(`this is a folder. Name a ${sort} file instead.`);
    throw new Mistake(`the file cannot be read (${code}). Check its path and permissions.`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  if (length === bytes.length) throw new Mistake(`the file is larger than the limit of ${limitKB} KB.`);
  return bytes.subarray(0, length);
}

/** A small file that a player wrote, or nothing if it is not there. Throws a `Mistake` if it cannot be read. */
export function readText(file: string, limitKB: number, sort: string): string | undefined {
  const bytes = readBounded(file, limitKB, sort);
  return bytes && decode(bytes);
}
