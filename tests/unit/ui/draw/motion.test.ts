import { expect, test } from "bun:test";
import { WHOLE_MAP } from "../../../../src/map/cells";
import { pointsOf } from "../../../../src/map/geometry";
import { Stream } from "../../../../src/random/stream";
import { TRUE_COLOUR } from "../../../../src/terminal/colour";
import { backgroundOf } from "../../../../src/terminal/style";
import { Desk } from "../../../support/desk";
import { brawl } from "../../../support/random-play";
import { stage } from "../../../support/stage";

const ANIMATED = { preferences: { animation: true }, colours: TRUE_COLOUR } as const;

/** Each frame of the last turn's motion, at the pace that it asks for, and last the picture at rest. */
function framesOf({ session, renderer }: Desk) {
  const frames = [];
  for (let ms = 0, wait = 0; wait !== undefined; wait = session.motion.waitMs, ms += wait) {
    frames.push({ ms, grid: renderer.draw(session.picture(), session.motion.at(ms)).clone() });
  }
  return frames;
}

const distinct = <T>(values: T[]) => values.filter((value, index) => value !== values[index - 1]);
const columnsOf = (desk: Desk, glyph: string, y: number) =>
  distinct(
    framesOf(desk).map(({ grid }) =>
      grid
        .line(y + 1)
        .slice(0, 56)
        .indexOf(glyph),
    ),
  );

test("an arrow travels from the archer", () => {
  const desk = new Desk(stage("##########\n#@......a#\n##########").game, ANIMATED).press(".", ".");
  const columns = columnsOf(desk, "─", 1).filter((x) => x >= 0);
  expect(columns.length).toBeGreaterThan(2);
  expect(columns).toEqual(columns.toSorted((a, b) => b - a));
});

test("what is shoved into a hole slides to it, and shrinks away", () => {
  const desk = new Desk(stage("######\n#@rO.#\n######").game, ANIMATED).press("s", "l");
  expect(distinct(framesOf(desk).map(({ grid }) => grid.line(2).slice(2, 4)))).toEqual(["r○", ".r", ".•", ".·", ".○"]);
});

test("motion keeps to ASCII where the screen does", () => {
  const desk = new Desk(stage("######\n#@rO.#\n######").game, { ...ANIMATED, unicode: false }).press("s", "l");
  expect(distinct(framesOf(desk).map(({ grid }) => grid.line(2).slice(2, 4)))).toEqual(["rO", ".r", ".*", ".-", ".O"]);
});

test("damage is a number, and the player's own is unlike a monster's", () => {
  const desk = new Desk(
    stage("#######\n#.....#\n#.....#\n#.@N..#\n#.....#\n#######\n", { pack: [] }).game,
    ANIMATED,
  ).press("l", "l");
  const [{ grid }] = framesOf(desk);
  const styles = [3, 4, 5].flatMap((y) =>
    [...grid.line(y).slice(0, 7).matchAll(/-\d/g)].map(({ index }) => grid.styles[y * 80 + index]),
  );
  expect(new Set(styles).size).toBe(2);
  expect(backgroundOf(grid.styles[4 * 80 + 2])).not.toBe(backgroundOf(grid.styles[4 * 80 + 3]));
});

function loaded(below: string, size = {}) {
  const top = "##########\n#........#\n#....0OO.#\n#..>@C.O.#\n##########".replace("C.O", "COO");
  const desk = new Desk(stage(top, { below, asleep: true, healthOf: { heaver: 40 } }).game, { ...ANIMATED, ...size });
  return desk.press("s", "l", "k", "s", "l", "b", "enter");
}

test("a queue lands one thing at a time, and health goes as each comes down", () => {
  const frames = framesOf(loaded("##########\n#........#\n#......H.#\n#..<.....#\n##########"));
  const tallies = frames.map(({ grid }) => /↓ \S+( \d+ damage)?/.exec(grid.line(0))?.[0]);
  expect(distinct(tallies)).toEqual(["↓ ··", "↓ =·", "↓ =● 6 damage", undefined]);
  const healths = frames.map(({ grid }) =>
    Array.from({ length: 18 }, (_, y) => /heaver (\d+)/.exec(grid.line(y))?.[1]).find(Boolean),
  );
  const [before, after] = distinct(healths).map(Number);
  expect(before).toBeGreaterThan(after);
  const mapOf = ({ grid }) => [2, 3, 4].map((y) => grid.line(y).slice(0, 10)).join("");
  expect([mapOf(frames[0]), mapOf(frames.at(-1))].map((map) => /[=●]/.test(map))).toEqual([false, true]);
});

test("what was sent down and lands out of sight strikes the floor of the cross-section too", () => {
  const below = "##########\n#...#....#\n#...+..H.#\n#..<#....#\n##########";
  const desk = loaded(below, { columns: 160, rows: 48, tiles: "wide" });
  const frames = framesOf(desk);
  expect(frames.map(({ grid }) => grid.line(0)).join()).toMatch(/↓ =● 6 damage/);
  const textIn = (name: string, { grid }) => {
    const layer = desk.renderer.layers.find((each) => each.name === name);
    return Array.from({ length: layer.grid.height }, (_, y) => grid.line(layer.y + y).slice(0, 112)).join("\n");
  };
  expect(frames.some((frame) => /\*.+●.+\*/.test(textIn("section", frame)))).toBe(true);
});

test("a key cuts motion short, and with animation off there is none", () => {
  const fight = () => stage("#####\n#@N.#\n#####").game;
  expect(new Desk(fight(), ANIMATED).press("l").session.motion).toBeDefined();
  expect(new Desk(fight(), ANIMATED).press("l", "escape").session.motion).toBeUndefined();
  expect(new Desk(fight()).press("l").session.motion).toBeUndefined();
});

test("water shimmers for a few seconds, and then the picture is at rest", () => {
  const desk = new Desk(stage("########\n#@~~~~~#\n#~~~~~~#\n########").game, ANIMATED).press(".");
  const frames = framesOf(desk);
  expect(new Set(frames.map(({ grid }) => grid.styles.join())).size).toBeGreaterThan(5);
  expect(frames.at(-1).ms).toBeLessThan(10_000);
  expect(frames.at(-1).grid).toEqual(desk.grid);
});

test("motion never moves the player, covers a mark, or draws on what was never seen", () => {
  for (let seed = 0; seed < 8; seed++) {
    const [desk, stream] = [
      new Desk(brawl(`motion-${seed}`), { ...ANIMATED, colours: 256 }),
      new Stream("motion", seed),
    ];
    for (let turn = 0; turn < 12; turn++) {
      desk.session.perform(
        stream.pick([{ type: "wait" }, { type: "move", direction: stream.pick(["north", "east", "south", "west"]) }]),
      );
      const { player, map, marks, outcome } = desk.game.view();
      if (outcome) break;
      for (const { grid } of framesOf(desk)) {
        const at = ({ x, y }) => (y + 1) * 80 + x;
        expect(String.fromCodePoint(grid.glyphs[at(player.position)])).toBe("@");
        expect(marks.filter((mark) => grid.styles[at(mark)] !== desk.session.theme.marked)).toEqual([]);
        expect(pointsOf(WHOLE_MAP).filter((tile) => (grid.glyphs[at(tile)] === 32) === map.isExplored(tile))).toEqual(
          [],
        );
      }
    }
  }
}, 60_000);
