import { parse, TomlError } from "smol-toml";
import { Mistake, shortened } from "../../data/typed-text";
import type { Table } from "./names";

export function parseToml(text: string): Table {
  const asWritten = attempt(text);
  if (!(asWritten instanceof TomlError)) return asWritten;
  const written = text.split("\n");
  const mended = attempt(written.map((line) => [line, ...mendings(line)].find(isSound) ?? line).join("\n"));
  if (!(mended instanceof TomlError)) return mended;
  const line = shortened(written[mended.line - 1]?.trim() ?? "");
  const cause = mended.message.replace(/^Invalid TOML document: |\.?\n.*/gs, "");
  const form = 'Write each setting once, on a line of its own, as in palette = "light".';
  throw new Mistake(`line ${mended.line} (${line}) is not valid TOML: ${cause}. ${form}`);
}

/** Whether a line is TOML: by itself, or as the start, the middle or the end of a list. */
function isSound(line: string): boolean {
  const settings = [line, `${line}\n]`, `a = [${line}\n]`, `a = [${line}`];
  return settings.some((text) => !(attempt(text) instanceof TomlError));
}

/** What someone who does not know TOML, or whose editor curls quotes, may have meant by a line. The least changed first. */
function mendings(line: string): string[] {
  const straight = line.replace(/[“”„«»＂]/g, '"').replace(/[‘’‚]/g, "'");
  // A code fence, copied along from a chat, counts as a comment.
  const assigned = straight.replace(/^(\s*[\w-]+\s*)[:＝]/, "$1=").replace(/^\s*(;|\/\/|```)/, "#");
  return [
    straight,
    assigned,
    assigned.replaceAll('"\\"', "'\\'"),
    assigned.replace(/=\s*([^\s"'[\]#=]+)(?=\s*$|\s+#)/, (_, word: string) => `= ${JSON.stringify(word)}`),
  ];
}

function attempt(text: string): Table | TomlError {
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof TomlError) return error;
    throw error;
  }
}
