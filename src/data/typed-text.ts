// Files that people type, whether settings or puzzles, and wherever their bytes come from.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Something wrong with such a file, worded to follow the file's name. */
export class Mistake extends Error {}

/** What decoding leaves in place of bytes that are not of the file's encoding. */
export const UNREADABLE = "\ufffd";
export const SAVE_AS_UTF8 = "The file is in an older encoding: save it as UTF-8.";

/** The text of a file, with any kind of line ending. A byte order mark overrules the encoding that is given. */
export function typedText(bytes: Uint8Array, encoding: string = "utf-8"): string {
  const text = legacyHookDecode(bytes, encoding);
  if (text.includes("\0")) throw new Mistake("this is not a text file in UTF-8. Save it as that.");
  // Text copied from a web page has no-break and zero-width spaces, which look right and are not.
  return text
    .replace(/[\ufeff\u200b\u2060]/g, "")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/\r+\n|\r/g, "\n");
}

export function shortened(text: string, length: number = 40): string {
  return text.length > length ? `${text.slice(0, length)}...` : text;
}
