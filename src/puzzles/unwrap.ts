// A puzzle travels in chats, mail and forums, which wrap it in their own marks and in other people's words.

import type { Written } from "./lines";

export const FLOOR_LINE = /^floor\s*\d*\s*[:：]?\s*\d*(?:\s+\/\/.*)?$/i;

/** Opens or closes a block of code, in Markdown or on a forum. In a chat it may share a line with what it holds. */
const FENCE = /^(?:```+|~~~+)(?:\s*[\w-]+$)?|(?<=[^`\s])```$|^\[\/?code(?:=\w+)?\]|\[\/code\]$/i;
const QUOTE_MARKS = /^(?:>\s*)*/;
/** What follows this line of a mail is its signature. */
const SIGNATURE = "--";

interface Unwrapped extends Written {
  /** The file has fences and this lies outside them, so it may be only talk. */
  readonly isOutside: boolean;
}

/** In a reply, only the lines that are quoted as deeply as the first floor is. A legend's `>` is one mark further in. */
function unquoted(lines: readonly Written[]): readonly Written[] {
  const floor = lines.find(({ text }) => FLOOR_LINE.test(text.replace(QUOTE_MARKS, "")));
  const depth = QUOTE_MARKS.exec(floor?.text ?? "")?.[0].match(/>/g)?.length;
  if (!depth) return lines;
  const marks = new RegExp(`^(?:>\\s*){${depth}}`);
  return lines
    .filter(({ text }) => marks.test(text))
    .map(({ text, line }) => ({ text: text.replace(marks, ""), line }));
}

/** The lines that are not blank, trimmed, each with its number in the file. */
export function unwrapped(source: string): Unwrapped[] {
  const lines = unquoted(source.split(/\r*\n|\r/).map((text, index) => ({ text: text.trim(), line: index + 1 })));
  const kept: Unwrapped[] = [];
  let isOutside = lines.some(({ text }) => FENCE.test(text));
  for (const { text, line } of lines) {
    if (text === SIGNATURE) break;
    for (const [index, part] of text.split(FENCE).entries()) {
      if (index > 0) isOutside = !isOutside;
      if (part.trim()) kept.push({ text: part.trim(), line, isOutside });
    }
  }
  return kept;
}
