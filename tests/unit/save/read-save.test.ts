import { expect, test } from "bun:test";
import { Game } from "../../../src/game/game";
import { heading, LIMITS, packBlock } from "../../../src/save/files/blocks";
import { decodeSave } from "../../../src/save/run/decode";
import { encodeSave, type Save } from "../../../src/save/run/encode";
import { MIGRATIONS, type Migration, SAVE_FORMAT } from "../../../src/save/run/migrations";
import { isPlayer } from "../../../src/systems/components";
import { forgedSave, saveOf } from "./rig";

const game = new Game({ seed: "shapes", start: { zone: "boss", depth: 0 } });
type Change = Parameters<typeof forgedSave>[1];
const player = (save: Parameters<Change>[0]) => save.run.floors.flatMap((floor) => floor.entities).find(isPlayer);

test.each<[string, Change]>([
  ["no player", (save) => delete player(save).hero],
  ["two players", (save) => save.run.floors[0].entities.push({ ...player(save), id: save.run.nextId++ })],
  ["off the map", (save) => (player(save).position.x = 1000)],
  ["floor is missing", (save) => save.run.floors.pop()],
  ["out of place", (save) => save.run.floors.reverse()],
  ["floor is missing", (save) => save.run.route.push({ zone: "fen", tier: 0 })],
  ["wrong floor", (save) => (player(save).floor.floorIndex = 1)],
  ["dead", (save) => (player(save).health.current = 0)],
  ["lacks", (save) => delete player(save).conditions],
  ["never given out", (save) => (save.run.nextId = 1)],
  ["hero.weapon", (save) => (player(save).hero.weapon = "constructor")],
  ["tiles", (save) => (save.run.floors[0].tiles = `~${save.run.floors[0].tiles.slice(1)}`)],
  ["its id", (save) => (save.id = "../../elsewhere")],
])("a sound checksum does not hide a save with: %s", (message, change) => {
  expect(() => decodeSave(forgedSave(game, change))).toThrow(new RegExp(`damaged.*${message}`));
});

test("deep nesting and blocks that unpack to too much are refused", () => {
  const file = (...texts: string[]) => Buffer.concat([heading("save", SAVE_FORMAT), ...texts.map(packBlock)]);
  expect(() => decodeSave(file(`${"[".repeat(100)}${"]".repeat(100)}`))).toThrow("nested deeper");
  expect(() => decodeSave(file("[".repeat(500_000)))).toThrow("damaged");
  expect(() => decodeSave(file(" ".repeat(LIMITS.block.unpacked + 1)))).toThrow("limit of 1 MB");
  expect(() => decodeSave(file(...Array(5).fill(`"${"a".repeat(1_000_000)}"`)))).toThrow("limit of 4 MB");
  expect(() => decodeSave(heading("replay", 1))).toThrow("is a Hollowdeep replay, not a save");
});

test("a save passes through each migration after its own format, in order", () => {
  const teach =
    (hint: string): Migration =>
    (older) => {
      const { journal, ...rest } = older as Save;
      return { ...rest, journal: { ...journal, taught: [...journal.taught, hint] } };
    };
  const chain = [...MIGRATIONS, teach("first"), teach("second")];
  const blocks = encodeSave(saveOf(game)).subarray(heading("save", SAVE_FORMAT).length);
  const taughtAt = (later: number) =>
    decodeSave(Buffer.concat([heading("save", SAVE_FORMAT + later), blocks]), chain).journal.taught;
  expect([0, 1, 2].map(taughtAt)).toEqual([["first", "second"], ["second"], []]);
  expect(() => taughtAt(3)).toThrow("newer release");
});

test("what a migration makes is validated, and one that throws is a clear error", () => {
  const bytes = encodeSave(saveOf(game));
  expect(() => decodeSave(bytes, [...MIGRATIONS, () => ({})])).toThrow("is damaged");
  expect(() => decodeSave(bytes, [...MIGRATIONS, () => JSON.parse("{")])).toThrow("is damaged");
});
