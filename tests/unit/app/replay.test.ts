import { describe, expect, test } from "bun:test";
import { join } from "node:path";
import { adapt } from "../../../src/app/replay/adapt";
import { replayAloud } from "../../../src/app/replay/aloud";
import { castLines } from "../../../src/app/replay/cast";
import { Projector } from "../../../src/app/replay/projector";
import { Recording } from "../../../src/app/replay/recording";
import { readReplayFile } from "../../../src/cli/disk";
import { Game } from "../../../src/game/game";
import { decodeReplay } from "../../../src/save/replay/decode";
import { encodeReplay } from "../../../src/save/replay/encode";
import { Grid } from "../../../src/terminal/grid";
import { backgroundOf, flagsOf, foregroundOf, INVERSE, style } from "../../../src/terminal/style";
import { Motion } from "../../../src/ui/motion/motion";
import { Desk } from "../../support/desk";
import { stage } from "../../support/stage";
import { entriesOf, forgedReplay, WAIT } from "../save/rig";

const LOOK = { colours: 256, unicode: true, palette: "default" };
const wonIn = (release: string) => join(import.meta.dir, "../../compat", release, "won.replay");

function screenAt(recording: Recording, turn: number, columns = 80, rows = 24): string {
  const grid = new Projector(recording, LOOK, columns, rows).draw(recording.stopAt(recording.indexOf(turn)), 0);
  return Array.from({ length: rows }, (_, y) => grid.line(y)).join("\n");
}

function fight(): Recording {
  const game = new Game(stage("######\n#@r..#\n######", { healthOf: { rat: 99 } }).game.snapshot());
  for (let turn = 0; turn < 3; turn++) game.step({ type: "move", direction: "east" });
  return new Recording(decodeReplay(encodeReplay(game.timeline)));
}

test("a turn is drawn whole at the watcher's size, with its log and its forecast", () => {
  const recording = fight();
  for (const size of [
    [80, 24],
    [160, 48],
  ])
    for (const part of ["Turn 2", "Stay and take", "the rat"]) expect(screenAt(recording, 2, ...size)).toContain(part);
});

test("a turn looks the same however it is reached", () => {
  const [played, jumped] = [fight(), fight()];
  const screens = [0, 1, 2, 3].map((turn) => screenAt(played, turn));
  for (const turn of [3, 1, 2, 0]) expect(screenAt(jumped, turn)).toBe(screens[turn]);
});

test("a cast has motion between its turns, unless that is off", () => {
  const frames = (hasMotion) => [
    ...castLines(fight(), { look: LOOK, hasMotion, columns: 80, rows: 24, first: 1, last: 3 }),
  ];
  expect(frames(false)).toHaveLength(5);
  expect(frames(true).length).toBeGreaterThan(7);
});

test("a replay is shown as far as its commands are accepted, and is then called damaged", () => {
  const sitting = { type: "sitting", turn: 0, release: "2.0.0", rules: 3, options: { seed: "x" } };
  const commands = { type: "commands", turn: 0, commands: [WAIT, { type: "fly" }, WAIT] };
  const recording = new Recording(decodeReplay(forgedReplay([sitting, commands])));
  expect([recording.indexOf(3), recording.isDamaged]).toEqual([1, true]);
});

describe.each(["v1", "v1.1", "v2.0"])("the won replay of %s", (release) => {
  test("is told and set in motion at every turn, and drawn without forecasts", () => {
    const recording = new Recording(readReplayFile(wonIn(release)));
    const projector = new Projector(recording, LOOK, 80, 24);
    const texts = new Set<string>();
    for (let turn = 0; turn <= recording.lastTurn; turn++) {
      const stop = recording.stopAt(turn);
      const { view, before, events, messages } = recording.show(stop);
      expect(view.turn).toBe(turn);
      new Motion(events, view, before, false).at(0);
      for (const { text } of messages.slice(-5)) texts.add(String(text));
      if (turn % 25 > 0) continue;
      const grid = projector.draw(stop, 0);
      for (let y = 0; y < 24; y++) texts.add(grid.line(y));
    }
    expect([...texts].filter((text) => /undefined|NaN|\[object|Stay and|closes in|[1-9] wedge/.test(text))).toEqual([]);
    expect([recording.isDamaged, recording.show(recording.stopAt(recording.lastTurn)).view.outcome]).toEqual([
      false,
      { result: "won" },
    ]);
  }, 60_000);
});

test("an old replay is shown past a gap in its commands, from its frames", () => {
  const entries = entriesOf(wonIn("v1.1")).filter(
    ({ type, turn }) => turn < 300 && !(type === "commands" && turn > 20 && turn < 150),
  );
  const recording = new Recording(decodeReplay(forgedReplay(entries)));
  const last = entries.findLast(({ type }) => type === "frame").turn;
  expect([10, last].map((turn) => "view" in recording.show(recording.stopAt(recording.indexOf(turn))))).toEqual([
    true,
    false,
  ]);
  expect(screenAt(recording, last)).toContain(`Turn ${last}`);
  const { turn } = recording.stopAt(recording.indexOf(last) - 1);
  expect(screenAt(recording, turn)).toContain(`Turn ${turn}`);
});

test("an old replay is told aloud", () => {
  const aside = replayAloud(new Recording(readReplayFile(wonIn("v1.1"))));
  const heard: string[] = [];
  new Desk(undefined, { aside, hear: (text) => heard.push(text) }).press(...Array(8).fill("right"));
  expect(heard.length).toBeGreaterThanOrEqual(8);
  expect(aside.view().turn).toBeGreaterThan(8);
});

test("with fewer colours no ink of an old frame vanishes, and with none a warning still stands out", () => {
  const frame = new Grid(256, 1);
  for (let ink = 0; ink < 256; ink++) frame.put(ink, 0, "x", style(ink, 16));
  for (const colours of [8, 16] as const) {
    const looks = [...adapt(frame, 256, 1, { colours, unicode: true }).styles].slice(17);
    expect(looks.filter((look) => foregroundOf(look) > 15 || foregroundOf(look) % colours === 0)).toEqual([]);
    expect(new Set(looks.map(backgroundOf))).toEqual(new Set([0]));
  }
  frame.put(0, 0, "x", style(255, 124));
  const [marked = 0, plain = 0] = adapt(frame, 2, 1, { colours: 0, unicode: true }).styles;
  expect([flagsOf(marked), flagsOf(plain)]).toEqual([INVERSE, 0]);
});

test("control characters in a frame never reach the terminal", () => {
  const sitting = { type: "sitting", turn: 0, release: "9", rules: 0, options: { seed: "s" } };
  const frame = { type: "frame", turn: 0, ms: 0, size: [6, 1], strokes: [[0, 2 ** 31, "\x1b[2J\x9b\ud800 overflow"]] };
  expect(screenAt(new Recording(decodeReplay(forgedReplay([sitting, frame]))), 0, 6, 1)).toBe("?[2J??");
});
