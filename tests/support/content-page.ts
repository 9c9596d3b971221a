// Writes docs/content.md from the content tables: `bun run docs`. A test fails while the page is out of date.

import { join } from "node:path";
import { CONDITIONS, conditionName } from "../../src/content/effects";
import { MONSTER_SIGNS, terrainSign } from "../../src/content/notation";
import { idsOf, STANDARD_RULES } from "../../src/content/ruleset";
import { TERRAIN } from "../../src/content/terrain";
import { TILE_TYPES, TileType } from "../../src/map/tile";
import { floorsPage, rulesPage } from "../../src/ui/screens/help/manual";
import { textOf } from "../../src/ui/text";
import { tileGlyph } from "../../src/ui/theme/glyphs";

export const CONTENT_PAGE = join(import.meta.dir, "../../docs/content.md");

/** Short rows go several `abreast`. */
function table(title: string, head: string[], rows: string[][], abreast: number = 1): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  const height = Math.ceil(rows.length / abreast);
  const across = (cellsOf: (column: number) => string[]) =>
    line(Array.from({ length: abreast }, (_, column) => cellsOf(column)).flat());
  const body = Array.from({ length: height }, (_, row) =>
    across((column) => rows[column * height + row] ?? head.map(() => "")),
  );
  return [`## ${title}`, "", across(() => head), across(() => head.map(() => "---")), ...body].join("\n");
}

const code = (glyph: string) => (glyph === "`" ? "`` ` ``" : `\`${glyph}\``);

export function contentPage(): string {
  const sections = [
    "# Rules and signs",
    "Written from the game's tables by `bun run docs`. `hollowdeep codex` prints every hero, monster, item and relic with its numbers, and `?`\n" +
      "in the game says what each terrain does. A glyph is what the screen shows, and a sign is what a [puzzle](puzzles.md) is drawn with.",
    [
      "## Rules",
      "",
      ...[...rulesPage(STANDARD_RULES), ...floorsPage(STANDARD_RULES)].map((rule) => `- ${textOf(rule)}`),
    ].join("\n"),
    table(
      "Conditions",
      ["Name", "Does"],
      idsOf(CONDITIONS).map((id) => [conditionName(id), CONDITIONS[id].about]),
    ),
    table(
      "Terrain",
      ["Glyph", "Sign", "Name"],
      TILE_TYPES.filter((type) => type !== TileType.Unknown).map((type) => [
        code(tileGlyph(type, "unicode")),
        code(terrainSign(type)),
        TERRAIN[type].name,
      ]),
      3,
    ),
    table(
      "Monsters",
      ["Sign", "Name"],
      Object.entries(MONSTER_SIGNS).map(([id, sign]) => [code(sign), STANDARD_RULES.monsters[id].name]),
      4,
    ),
  ];
  return `${sections.join("\n\n")}\n`;
}

if (import.meta.main) await Bun.write(CONTENT_PAGE, contentPage());
