// A puzzle reads the same after the ways in which people pass one on.

import { expect, test } from "bun:test";
import { terrainSign } from "../../../src/content/notation";
import { typedText } from "../../../src/data/typed-text";
import { TILE_TYPES, TileType } from "../../../src/map/tile";
import { readPuzzle } from "../../../src/puzzles/read";
import { tileGlyph } from "../../../src/ui/theme/glyphs";

const HINT =
  "The boulder is heavier than it looks, and the hole is wider: there, a good shove does the work of three blows.";
const FIELDS = `name: Crème\nauthor: Nobody\nhint: ${HINT}\nhealth: 5\n`;
const TOP = `#########\n#@....0O#\n#""'.*.O#\n#########`;
const BOTTOM = "#########\n#...r.>.#\n#.......#\n#########";
const CLEAN = `${FIELDS}\nfloor:\n${TOP}\n* = bomb\n\nfloor:\n${BOTTOM}\nr = rat, on ,, asleep\n> = bat\n`;

const read = (file: string | Buffer) => ({ ...readPuzzle("mine", typedText(Buffer.from(file))), text: "" });
const fenced = (text: string) => `\`\`\`\n${text}\n\`\`\``;
const terrainOf = (top: string, bottom = "#.r#", legend = "") =>
  read(`floor:\n####\n${top}\n####\n${legend}\nfloor:\n####\n${bottom}\n####`).floors.map(
    (floor) => TileType[floor[6].terrain],
  );

test("the clean file says all that the others must", () => {
  const { floors, ...puzzle } = read(CLEAN);
  expect(puzzle).toMatchObject({ name: "Crème", author: "Nobody", hints: [HINT], health: 5 });
  expect(floors[1].filter(({ monster }) => monster)).toMatchObject([
    { terrain: TileType.Trampled, monster: { kind: "rat", isAsleep: true } },
    { terrain: TileType.Floor, monster: { kind: "bat" } },
  ]);
});

test.each([
  ["Notepad's UTF-16", Buffer.from(`\ufeff${CLEAN}`.replaceAll("\n", "\r\n"), "utf16le")],
  ["a code fence", `\`\`\`text\n${CLEAN}\`\`\`\n`],
  ["a fence with talk around it", `Try this: it took me ages\nedit: fixed\n${fenced(CLEAN)}\nI got 4, can you?`],
  ["a fence on the first and last lines", `\`\`\`${CLEAN.trim()}\`\`\``],
  ["a fence around each map", CLEAN.replace(TOP, fenced(TOP)).replace(BOTTOM, fenced(BOTTOM))],
  ["a forum's tags", `Mine:\n[code]${CLEAN}[/code]`],
  ["a quoted reply", `Too easy!\n\nOn Monday, you wrote:\n${CLEAN.replace(/^/gm, "> ")}\nYours`],
  ["a reply to that", CLEAN.replace(/^/gm, ">> ")],
  ["a signature", `${CLEAN}\n-- \nSent from a cellar`],
  ["a wrapped line", CLEAN.replace("there, ", "there,\n")],
  ["ellipses", CLEAN.replaceAll("...", "…")],
  ["curly quotes", CLEAN.replace(`""'`, "“”’")],
  ["a capital on each line", CLEAN.replace(/^[a-z]/gm, (letter) => letter.toUpperCase())],
  ["Markdown's backslashes", CLEAN.replace(/[#*]/g, "\\$&")],
  ["full-width signs", CLEAN.replaceAll("#", "＃").replace("health: 5", "health：５")],
  ["the screen's glyphs", CLEAN.replace("0O", "●○").replace(".O#", ".○#")],
  ["the screen's holes alone", CLEAN.replaceAll("O#", "○#")],
  ["comments", `# My first\n${CLEAN.replace(/(5|floor:|O#|bomb)$/gm, "$1 // hard")}`],
  ["other words and marks", CLEAN.replace("name:", "Title:").replace("health:", "HP =").replace("* =", "*:")],
  [
    "terrain by name",
    CLEAN.replace("on ,", "on trampled grass").replace("0O", "1O").replace("* =", "1 = boulder\n* ="),
  ],
])("%s changes nothing", (_, file) => expect(read(file)).toEqual(read(CLEAN)));

test("whatever terrain a puzzle can have reads the same in the screen's glyph as in its sign", () => {
  const outcome = (sign: string) => {
    try {
      return terrainOf(`#@${sign}#`)[0];
    } catch (error) {
      return error.message.replace(/"[^"]*(?=, in |")/g, "");
    }
  };
  const allowed = TILE_TYPES.slice(1).filter(
    (type) => !/whole run/.test(outcome(terrainSign(type, "own")) + outcome(terrainSign(type))),
  );
  expect(allowed.length).toBeGreaterThan(35);
  const signs = allowed.map((type) =>
    terrainSign(type, [TileType.Pit, TileType.Counterweight].includes(type) ? "ascii" : "own"),
  );
  // These share a glyph, and no rule tells them apart.
  const alike = { Ash: "Rubble", Crag: "Wall" };
  expect(allowed.map((type) => outcome(tileGlyph(type, "unicode")))).toEqual(
    signs.map((sign) => alike[outcome(sign)] ?? outcome(sign)),
  );
});

test("a ring is still a pit in a map that `map` could have printed, and whatever its legend says", () => {
  expect(terrainOf("#@O#", "#r○#")).toEqual(["Hole", "Pit"]);
  expect(terrainOf("#@.#", "#r○#")).toEqual(["Floor", "Pit"]);
  expect(terrainOf("#@○#", "#r.#", "○ = water")).toEqual(["Water", "Floor"]);
});

test.each([
  ["a name", CLEAN, "line 1"],
  ["a map", CLEAN.replace("è", "e").replace("@...", "@\x85"), "line 8"],
])("%s in an older encoding is told to be saved as UTF-8", (_, text, line) => {
  expect(() => read(Buffer.from(text, "latin1"))).toThrow(new RegExp(`${line}: .*save it as UTF-8`));
});

test("where the fields are outside the fences, a mistyped one is not passed over as talk", () => {
  expect(() => read(CLEAN.replace(TOP, fenced(TOP)).replace("health", "helth"))).toThrow("The nearest is health");
});

test("a mistaken field after a hint is not taken for more of the hint", () => {
  expect(() => read(CLEAN.replace("health:", "helth:"))).toThrow("The nearest is health");
  expect(() => read(CLEAN.replace("health:", "health"))).toThrow("line 4");
  expect(() => read(CLEAN.replace(`${HINT}\nhealth:`, "Shove.\nhelth"))).toThrow('line 4: "helth 5" is not a field');
});
