// Writes docs/content.md from the content tables: `bun run docs`. A test fails while the page is out of date.

import { join } from "node:path";
import { CONDITIONS } from "../../src/content/effects";
import { MONSTER_SIGNS, terrainSign } from "../../src/content/notation";
import { PLACES } from "../../src/content/places";
import { STANDARD_RULES } from "../../src/content/ruleset";
import { TERRAIN } from "../../src/content/terrain";
import { WORLD_ZONES, ZONES } from "../../src/content/zones";
import { TILE_TYPES, TileType } from "../../src/map/tile";
import { CODEX_TITLES, type CodexEntry, codex, LADDER_NOTE } from "../../src/ui/screens/help/codex";
import { floorsPage, rulesPage } from "../../src/ui/screens/help/manual";
import { textOf } from "../../src/ui/text";
import { tileGlyph } from "../../src/ui/theme/glyphs";
import { placeFacts } from "../../src/ui/words/places";

export const CONTENT_PAGE = join(import.meta.dir, "../../docs/content.md");

function table(title: string, head: string[], rows: (string | number)[][]): string {
  const line = (cells: (string | number)[]) =>
    `| ${cells.map((cell) => String(cell).replaceAll("|", "\\|")).join(" | ")} |`;
  return [`## ${title}`, "", line(head), line(head.map(() => "---")), ...rows.map(line)].join("\n");
}

const code = (glyph: string) => (glyph === "`" ? "`` ` ``" : `\`${glyph}\``);
const lists = codex();

function entries(title: string, head: string[], list: readonly CodexEntry[]): string {
  const rows = list.map(({ name, about, facts }) => [name, about, ...(facts ? [facts] : [])]);
  return table(title, head, rows);
}

function items(title: string, sort: string): string {
  const own = lists.items.filter((item) => item.sort === sort);
  return entries(title, ["Name", "Does"], own);
}

function monsters(key: "bosses" | "keepers" | "monsters"): string {
  const rows = lists[key].map(({ id, glyph, name, health, facts = "", about }) => [
    code(glyph),
    MONSTER_SIGNS[id] ? code(MONSTER_SIGNS[id]) : "",
    name,
    health,
    facts,
    about,
  ]);
  return table(CODEX_TITLES[key], ["Glyph", "Sign", "Name", "Health", "Does", "Note"], rows);
}

export function contentPage(): string {
  const sections = [
    "# Rules, heroes, monsters, items and terrain",
    "Made from the tables in `src/content/` by `bun run docs`. `hollowdeep codex`, and `?` and `x` in the game, show the same.\n" +
      "A glyph is what the screen shows, and a sign is what a [puzzle](puzzles.md) is drawn with.",
    [
      "## Rules",
      "",
      ...[...rulesPage(STANDARD_RULES), ...floorsPage(STANDARD_RULES)].map((rule) => `- ${textOf(rule)}`),
    ].join("\n"),
    table(
      CODEX_TITLES.heroes,
      ["Id", "Name", "Idea", "Sets out with"],
      lists.heroes.map(({ id, name, about, facts = "" }) => [code(id), name, about, facts]),
    ),
    table(
      CODEX_TITLES.difficulties,
      ["Rung", "Name", "Rule"],
      lists.difficulties.map(({ rung, name, about }) => [rung, name, about]),
    ),
    LADDER_NOTE,
    table(
      "Zones",
      ["Id", "Name", "Idea"],
      WORLD_ZONES.map((id) => [code(id), ZONES[id].name, ZONES[id].about]),
    ),
    table(
      "Places",
      ["Name", "Terms", "Note"],
      Object.values(PLACES)
        .filter((row) => row.rows)
        .map((row) => [row.name, placeFacts(row, STANDARD_RULES), row.about]),
    ),
    entries(CODEX_TITLES.omens, ["Name", "Does"], lists.omens),
    entries(CODEX_TITLES.setPieces, ["Name", "Asks", "Part"], lists.setPieces),
    monsters("bosses"),
    monsters("keepers"),
    monsters("monsters"),
    items("Weapons", "weapon"),
    items("Tools", "tool"),
    items("Consumables", "consumable"),
    entries(CODEX_TITLES.relics, ["Name", "Does"], lists.relics),
    entries(CODEX_TITLES.combinations, ["Name", "Together", "Relics"], lists.combinations),
    table(
      "Terrain",
      ["Glyph", "Sign", "Name", "Does"],
      TILE_TYPES.filter((type) => type !== TileType.Unknown).map((type) => [
        code(tileGlyph(type, "unicode")),
        code(terrainSign(type)),
        TERRAIN[type].name,
        TERRAIN[type].about,
      ]),
    ),
    table(
      "Conditions",
      ["Name", "Does"],
      Object.entries(CONDITIONS).map(([name, { about }]) => [name, about]),
    ),
  ];
  return `${sections.join("\n\n")}\n`;
}

if (import.meta.main) await Bun.write(CONTENT_PAGE, contentPage());
