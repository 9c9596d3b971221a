import { DEFAULT_HERO, HEROES } from "../content/heroes";
import { GEAR, ITEMS, isTool, WEAPONS } from "../content/items";
import { MONSTERS } from "../content/monsters";
import { terrainSign } from "../content/notation";
import { RELICS } from "../content/relics";
import { RULES } from "../content/rules";
import { type Goal, patched, STANDARD_RULES } from "../content/ruleset";
import { TERRAIN } from "../content/terrain";
import { ZONES } from "../content/zones";
import { UNREADABLE } from "../data/typed-text";
import { TileType } from "../map/tile";
import { CIRCUMSTANCES, type Circumstance, type LessonCue } from "./cues";
import { findRow, numberIn, PuzzleMistake, partsOf, quoted, rowNamed, type Written } from "./lines";
import { type Cell, type DrawnFloor, LIMITS, type Puzzle } from "./puzzle";
import { readFloors } from "./read-floor";
import { type Field, type Sections, sectionsOf } from "./sections";

function sentence(written: Written | undefined, most: number = LIMITS.sentence): string {
  const text = written?.text.normalize("NFC").replace(/\s+/g, " ") ?? "";
  if (written && text.includes(UNREADABLE)) throw new PuzzleMistake(written, "this cannot be read.");
  if (written && text.length > most)
    throw new PuzzleMistake(written, `this has ${text.length} characters, and the limit is ${most}.`);
  return text;
}

function cueIn(written: Written): LessonCue {
  const [, before = "", text = ""] = /^(.*?)\s*[,，]\s*(.+)$/s.exec(written.text) ?? [];
  const when = before.toLowerCase().split(/\s+and\s+/);
  if (when.every((each): each is Circumstance => Object.hasOwn(CIRCUMSTANCES, each)))
    return { when, text: sentence({ ...written, text }) };
  const known = Object.keys(CIRCUMSTANCES).join(", ");
  throw new PuzzleMistake(
    written,
    `say when and then what, as in "when: carrying, Find a hole." The times are ${known}.`,
  );
}

function prizeIn(written: Written, floors: readonly DrawnFloor[]): Goal {
  if (!/^(the\s+)?prize$/i.test(written.text)) return { do: "take", item: rowNamed(written, "item", ITEMS) };
  const [item, another] = floors.flat().flatMap((cell) => (TERRAIN[cell.terrain].casket && cell.item) || []);
  if (item && !another) return { do: "take", item };
  throw new PuzzleMistake(
    written,
    item
      ? `there is more than one prize. Name one, as in "take ${ITEMS[item].name}".`
      : 'no floor has a prize. Draw one, and say under the map, as in "* = heartroot, in strongbox".',
  );
}

function goalIn(written: Written | undefined, floors: readonly DrawnFloor[]): Goal {
  if (!written || /^kill\s+all\.?$/i.test(written.text)) return { do: "kill" };
  if (/^escape\.?$/i.test(written.text)) return { do: "escape" };
  const [, verb = "", text] = /^(kill|take)\s+(.+?)\.?$/i.exec(written.text) ?? [];
  if (text && verb.toLowerCase() === "take") return prizeIn({ ...written, text }, floors);
  if (text) return { do: "kill", kind: rowNamed({ ...written, text }, "monster", MONSTERS) };
  throw new PuzzleMistake(
    written,
    `there is no goal ${quoted(written.text)}. Write "kill all", "escape", "take the prize", or "kill" and a monster.`,
  );
}

function zoneIn(written: Written | undefined): Puzzle["zone"] {
  const zone = written ? findRow(written.text, ZONES) : "barrow";
  if (zone && ZONES[zone].kind !== "overworld") return zone;
  throw new PuzzleMistake(
    written ?? { line: 1 },
    "the zone is one of barrow, warren, cistern, kiln, quarry and foundry.",
  );
}

function packIn(written: Written | undefined): Puzzle["pack"] {
  if (!written) return [];
  const pack = partsOf(written).map((part) => rowNamed(part, "tool or consumable", GEAR));
  const twice = pack.find((kind, index) => isTool(kind) && pack.indexOf(kind) < index);
  if (twice) throw new PuzzleMistake(written, `a pack holds one ${GEAR[twice].name}, as it does of any tool.`);
  if (new Set(pack).size > RULES.packSlots)
    throw new PuzzleMistake(written, `a pack holds ${RULES.packSlots} kinds of thing.`);
  return pack;
}

/** Each needs the other on the floor below it. */
const PAIRS = [
  [TileType.StairsDown, TileType.StairsUp],
  [TileType.Chain, TileType.ChainFoot],
] as const;

/** Checks what no one floor can show. */
function checkWhole({ floors, goal, pack, weapon, hero }: Puzzle, sections: Sections): void {
  const where = (holds: (cell: Cell) => boolean): (Pick<Written, "line"> & { depth: number })[] =>
    floors.flatMap((floor: DrawnFloor, depth) =>
      floor.filter(holds).map(({ y }) => ({ depth, line: sections.floors[depth]?.rows[y]?.line ?? 0 })),
    );
  const tiles = (type: TileType): ReturnType<typeof where> => where(({ terrain }) => terrain === type);
  const starts = where(({ isStart }) => isStart === true);
  if (starts.length !== 1)
    throw new PuzzleMistake(
      starts[1] ?? sections.end,
      `a puzzle needs one @ for you to start on, and this has ${starts.length}.`,
    );
  const tooMany = where(({ monster }) => monster !== undefined)[LIMITS.monsters];
  if (tooMany) throw new PuzzleMistake(tooMany, `a puzzle has at most ${LIMITS.monsters} monsters.`);
  const bottomless = tiles(TileType.Hole).find(({ depth }) => depth === floors.length - 1);
  if (bottomless)
    throw new PuzzleMistake(bottomless, "this hole has no floor under it. Add a floor, or draw a pit, U.");
  for (const [upper, lower] of PAIRS) {
    for (const [end, other, step] of [
      [upper, lower, 1],
      [lower, upper, -1],
    ] as const) {
      const lone = tiles(end).find(({ depth }) => !tiles(other).some((each) => each.depth === depth + step));
      if (lone)
        throw new PuzzleMistake(
          lone,
          `${terrainSign(end)} (${TERRAIN[end].name}) needs ${terrainSign(other)} (${TERRAIN[other].name}) on the floor ${step > 0 ? "below" : "above"}.`,
        );
    }
  }
  for (const type of PAIRS[0]) {
    const second = tiles(type).find(({ depth }, index, all) => all[index - 1]?.depth === depth);
    if (second) throw new PuzzleMistake(second, `a floor has only one ${terrainSign(type)} (${TERRAIN[type].name}).`);
  }
  const goalLine = sections.fields.get("goal")?.[0] ?? sections.end;
  const [exit] = tiles(TileType.Exit);
  if (goal.do === "escape" && !exit)
    throw new PuzzleMistake(goalLine, "the goal is to escape, and no floor has a way out, {.");
  if (goal.do === "escape") return;
  if (exit) throw new PuzzleMistake(exit, 'a way out, {, needs "goal: escape".');
  if (goal.do === "take") {
    const { name } = ITEMS[goal.item];
    if (where(({ item }) => item === goal.item).length === 0)
      throw new PuzzleMistake(goalLine, `the goal is to take the ${name}, and no floor has one.`);
    if ([...pack, weapon ?? patched(STANDARD_RULES, HEROES[hero]).kit.weapon].some((kind) => kind === goal.item))
      throw new PuzzleMistake(goalLine, `the goal is to take the ${name}, and you start with one.`);
  } else if (where(({ monster }) => monster !== undefined && monster.kind === (goal.kind ?? monster.kind)).length === 0)
    throw new PuzzleMistake(
      goalLine,
      `the goal is to kill, and no floor has any ${goal.kind ? MONSTERS[goal.kind].name : "monster"}.`,
    );
}

/** Throws a `PuzzleMistake` for the first thing that is wrong. */
export function readPuzzle(id: string, source: string): Puzzle {
  const sections = sectionsOf(source);
  const { fields } = sections;
  const given = (field: Field): Written | undefined => fields.get(field)?.[0];
  const [par, hero, health, weapon, relics] = (["par", "hero", "health", "weapon", "relics"] as const).map(given);
  if (sections.floors.length === 0)
    throw new PuzzleMistake(sections.end, 'there is no floor. Write "floor:", and draw a map under it.');
  const wedges = given("wedges");
  const floors = readFloors(sections.floors);
  const puzzle: Puzzle = {
    id,
    text: source,
    name: sentence(given("name"), LIMITS.name) || id.slice(0, LIMITS.name),
    author: sentence(given("author")),
    about: sentence(given("about")),
    hints: (fields.get("hint") ?? []).map((hint) => sentence(hint)),
    cues: (fields.get("when") ?? []).map(cueIn),
    moral: sentence(given("moral")),
    goal: goalIn(given("goal"), floors),
    par: par && numberIn(par, "par", LIMITS.par),
    isLesson: false,
    zone: zoneIn(given("zone")),
    hero: hero ? rowNamed(hero, "hero", HEROES) : DEFAULT_HERO,
    health: health && numberIn(health, "health", LIMITS.health),
    wedges: wedges ? numberIn(wedges, "wedges", LIMITS.wedges, 0) : 0,
    weapon: weapon && rowNamed(weapon, "weapon", WEAPONS),
    pack: packIn(given("pack")),
    relics: relics ? [...new Set(partsOf(relics).map((part) => rowNamed(part, "relic", RELICS)))] : [],
    floors,
  };
  checkWhole(puzzle, sections);
  return puzzle;
}
