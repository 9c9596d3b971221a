import { Mistake, shortened, type Table } from "./mistakes";

/** Text from UTF-8 or UTF-16, with or without a byte-order mark, and with any kind of line ending. */
export function decode(bytes: Buffer): string {
  // Without a mark, UTF-16 gives itself away by the zero byte in its first, ASCII, character.
  const littleEndian = (bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0);
  const bigEndian = (bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] !== 0);
  let text: string;
  if (littleEndian) text = bytes.toString("utf16le");
  else if (bigEndian)
    text = Buffer.from(bytes.subarray(0, bytes.length & ~1))
      .swap16()
      .toString("utf16le");
  else text = bytes.toString("utf8");
  if (text.includes("\0")) throw new Mistake("this is not a text file in UTF-8 or UTF-16.");
  // Text copied from a web page has no-break spaces, which look right and are not TOML.
  return text
    .replace(/^\ufeff+/, "")
    .replaceAll("\u00a0", " ")
    .replace(/\r+\n|\r/g, "\n");
}

export function parseToml(text: string): Table {
  const parsed = attempt(text);
  if (typeof parsed !== "string") return parsed;
  const lines = text.split("\n");
  const index = faultyLine(lines, parsed);
  const line = shortened(lines[index]?.trim() ?? "");
  throw new Mistake(`line ${index + 1} (${line}) is not valid TOML: ${shortened(parsed, 120)}.`);
}

/** The table, or the parser's complaint. */
function attempt(text: string): Table | string {
  try {
    return Bun.TOML.parse(text) as Table;
  } catch (error) {
    return (error as Error).message.replace("TOML Parse error: ", "");
  }
}

/** Bun's parser gives no position, so this searches for the fewest lines that draw the same complaint. */
function faultyLine(lines: readonly string[], complaint: string): number {
  let low = 0;
  let high = lines.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (attempt(`${lines.slice(0, middle + 1).join("\n")}\n`) === complaint) high = middle;
    else low = middle + 1;
  }
  return low;
}
