import { idsOf } from "../../content/ruleset";
import { CODEX_TITLES, type CodexEntry, codex, LADDER_NOTE, type MonsterEntry } from "../../ui/screens/help/codex";
import { capitalised, textOf, wrapped } from "../../ui/text";

const WIDTH = 79;

function entryLines(entry: CodexEntry | MonsterEntry): string[] {
  const { id, name, about, facts } = entry;
  const body = "health" in entry ? `: ${entry.glyph}, ${entry.health} health` : "";
  const told = [about, ...(facts ? [facts] : [])].flatMap((text) => wrapped([`    ${text}`], WIDTH).map(textOf));
  return [`  ${capitalised(name)} (${id})${body}`, ...told];
}

export function codexText(json: boolean): string {
  const lists = codex();
  if (json) return JSON.stringify(lists);
  const sections = idsOf(CODEX_TITLES).map((key) => [
    CODEX_TITLES[key].toUpperCase(),
    ...(key === "difficulties" ? [LADDER_NOTE] : []),
    ...lists[key].flatMap(entryLines),
  ]);
  return sections.map((lines) => lines.join("\n")).join("\n\n");
}
