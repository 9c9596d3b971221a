import { Mistake, shortened, type Table } from "./mistakes";

export function parseToml(text: string): Table {
  const asWritten = attempt(text);
  if (typeof asWritten !== "string") return asWritten;
  const written = text.split("\n");
  const lines = written.map((line) => [line, ...mendings(line)].find(isSound) ?? line);
  const parsed = attempt(lines.join("\n"));
  if (typeof parsed !== "string") return parsed;
  const index = faultyLine(lines, parsed);
  const line = shortened(written[index]?.trim() ?? "");
  const form = 'Write each setting once, on a line of its own, as in palette = "light".';
  throw new Mistake(`line ${index + 1} (${line}) is not valid TOML: ${shortened(parsed, 120)}. ${form}`);
}

/** Whether a line is TOML: by itself, or as the start, the middle or the end of a list. */
function isSound(line: string): boolean {
  return [line, `${line}\n]`, `a = [${line}\n]`, `a = [${line}`].some((text) => typeof attempt(text) !== "string");
}

/** What someone who does not know TOML, or whose editor curls quotes, may have meant by a line. The least changed first. */
function mendings(line: string): string[] {
  const straight = line.replace(/[“”„«»＂]/g, '"').replace(/[‘’‚]/g, "'");
  const assigned = straight.replace(/^(\s*[\w-]+\s*)[:＝]/, "$1=").replace(/^\s*(;|\/\/)/, "#");
  return [
    straight,
    assigned,
    assigned.replaceAll('"\\"', "'\\'"),
    assigned.replace(/=\s*([^\s"'[\]#=]+)(?=\s*$|\s+#)/, (_, word: string) => `= ${JSON.stringify(word)}`),
  ];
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
