import type { ColourName } from "../map/tile";
import type { Tone } from "../save/run/journal";
import { fitted, textWidth } from "../terminal/cells";
import type { CellStyle } from "../terminal/style";

export type InkName = ColourName | Tone | "dim" | "title" | "key" | "below" | "faint";

/** What a piece of text is drawn in. The theme turns a name into a style. */
export type Ink = InkName | { readonly style: CellStyle };

export type Span = string | readonly [text: string, ink: Ink];
export type TextLine = readonly Span[];

export function textOf(line: TextLine): string {
  return line.map((span) => (typeof span === "string" ? span : span[0])).join("");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Each once, with its count if it is repeated: "rat x2". */
export function tallies(names: readonly string[]): string[] {
  return [...Map.groupBy(names, (name) => name)].map(([name, { length }]) =>
    length > 1 ? `${name} x${length}` : name,
  );
}

/** "rat dies (x2); bull falls" */
export function clauses(parts: readonly string[]): string {
  return [...Map.groupBy(parts, (part) => part)]
    .map(([part, { length }]) => (length > 1 ? `${part} (x${length})` : part))
    .join("; ");
}

/** "rat x2, bull" */
export function tallied(names: readonly string[]): string {
  return tallies(names).join(", ");
}

/** Breaks a line at spaces, or within a word that is too long. Later rows keep the first one's indent. */
export function wrapped(line: TextLine, width: number): TextLine[] {
  const whole = textOf(line);
  if (textWidth(whole) <= width) return [line];
  const indent = " ".repeat(Math.min(whole.length - whole.trimStart().length, width >> 1));
  const rows: TextLine[] = [];
  for (let start = 0; start < whole.length; ) {
    const room = width - (start > 0 ? indent.length : 0);
    const full = start + Math.max(1, fitted(whole.slice(start), room).length);
    const space = full === whole.length ? full : whole.lastIndexOf(" ", full);
    const end = space > start + indent.length || space === whole.length ? space : full;
    rows.push([start > 0 ? indent : "", ...sliced(line, start, end)]);
    start = whole[end] === " " ? end + 1 : end;
  }
  return rows;
}

function sliced(line: TextLine, start: number, end: number): Span[] {
  const spans: Span[] = [];
  let at = 0;
  for (const span of line) {
    const text = typeof span === "string" ? span : span[0];
    const part = text.slice(Math.max(0, start - at), Math.max(0, end - at));
    if (part) spans.push(typeof span === "string" ? part : [part, span[1]]);
    at += text.length;
  }
  return spans;
}
