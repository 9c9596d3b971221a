// Writes docs/content.md from the content tables: `bun run docs`. A test fails while the page is out of date.

import { join } from "node:path";
import { CONDITIONS } from "../../src/content/effects";
import { CONSUMABLE_IDS, ITEMS, type ItemId, TOOL_IDS, WEAPON_IDS } from "../../src/content/items";
import { MONSTER_IDS, MONSTERS } from "../../src/content/monsters";
import { PLACES } from "../../src/content/places";
import { RELICS } from "../../src/content/relics";
import { STANDARD_RULES } from "../../src/content/ruleset";
import { SET_PIECES } from "../../src/content/set-pieces";
import { TERRAIN } from "../../src/content/terrain";
import { ZONES } from "../../src/content/zones";
import { TILE_TYPES, TILES, TileType } from "../../src/map/tile";
import { itemFacts, monsterFacts } from "../../src/ui/help/facts";
import { floorsPage, rulesPage } from "../../src/ui/help/manual";
import { placeFacts } from "../../src/ui/messages/places";
import { textOf } from "../../src/ui/text";

export const CONTENT_PAGE = join(import.meta.dir, "../../docs/content.md");

function table(title: string, head: string[], rows: (string | number)[][]): string {
  const line = (cells: (string | number)[]) =>
    `| ${cells.map((cell) => String(cell).replaceAll("|", "\\|")).join(" | ")} |`;
  return [`## ${title}`, "", line(head), line(head.map(() => "---")), ...rows.map(line)].join("\n");
}

const code = (glyph: string) => (glyph === "`" ? "`` ` ``" : `\`${glyph}\``);
const items = (title: string, ids: readonly ItemId[]) =>
  table(
    title,
    ["Name", "Does"],
    ids.map((id) => [ITEMS[id].name, itemFacts(id)]),
  );

export function contentPage(): string {
  const sections = [
    "# Rules, monsters, items and terrain",
    "Made from the tables in `src/content/` by `bun run docs`. In the game, `?` and `x` show the same.",
    [
      "## Rules",
      "",
      ...[...rulesPage(STANDARD_RULES), ...floorsPage(STANDARD_RULES)].map((rule) => `- ${textOf(rule)}`),
    ].join("\n"),
    table(
      "Zones",
      ["Id", "Name", "Idea", "Its seal takes from the boss"],
      Object.entries(ZONES).map(([id, zone]) => [code(id), zone.name, zone.about, zone.sealTakes ?? ""]),
    ),
    table(
      "Places",
      ["Name", "Found in", "Terms", "Note"],
      Object.values(PLACES).map((row) => [
        row.name,
        row.lands?.map((land) => ZONES[land].name).join(", ") ?? "Any land",
        placeFacts(row, STANDARD_RULES),
        row.about,
      ]),
    ),
    table(
      "Set pieces",
      ["Name", "Found in", "Idea"],
      Object.values(SET_PIECES).map((row) => [row.name, ZONES[row.zone].name, row.about]),
    ),
    table(
      "Monsters",
      ["Glyph", "Name", "Health", "Does", "Note"],
      MONSTER_IDS.map((id) => [
        code(MONSTERS[id].glyph),
        MONSTERS[id].name,
        MONSTERS[id].health,
        monsterFacts(id).join(" "),
        MONSTERS[id].about,
      ]),
    ),
    items("Weapons", WEAPON_IDS),
    items("Tools", TOOL_IDS),
    items("Consumables", CONSUMABLE_IDS),
    table(
      "Relics",
      ["Name", "Does"],
      Object.values(RELICS).map((relic) => [relic.name, relic.about]),
    ),
    table(
      "Terrain",
      ["Glyph", "ASCII", "Name", "Does"],
      TILE_TYPES.filter((type) => type !== TileType.Unknown).map((type) => [
        code(TILES[type].char),
        code(TERRAIN[type].ascii),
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
