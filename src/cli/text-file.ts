import { closeSync, openSync, readSync } from "node:fs";
import { Mistake } from "../data/typed-text";

/**
 * A small file that a player wrote, by its path or its descriptor, or nothing if it is not there. Throws a `Mistake` if it cannot be read.
 * It does not trust the file's size, which a pipe or a device does not have.
 */
export function readBounded(file: string | number, limitKB: number, sort: string): Buffer | undefined {
  let descriptor: number | undefined;
  let length = 0;
  const bytes = Buffer.allocUnsafe(limitKB * 1024 + 1);
  try {
    descriptor = typeof file === "number" ? file : openSync(file, "r");
    for (let count = 1; count > 0 && length < bytes.length; length += count) {
      count = readSync(descriptor, bytes, length, bytes.length - length, null);
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    if (code === "EISDIR") throw new Mistake(`this is a folder. Name a ${sort} file instead.`);
    throw new Mistake(`the file cannot be read (${code}). Check its path and permissions.`);
  } finally {
    if (descriptor !== undefined && descriptor !== file) closeSync(descriptor);
  }
  if (length === bytes.length)
    throw new Mistake(
      `the file is larger than the limit of ${limitKB > 1024 ? `${limitKB / 1024} MB` : `${limitKB} KB`}.`,
    );
  return bytes.subarray(0, length);
}
