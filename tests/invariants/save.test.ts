import { expect, test } from "bun:test";
import { statSync } from "node:fs";
import { Game } from "../../src/game/game";
import { Stream } from "../../src/random/stream";
import { decodeSave } from "../../src/save/run/decode";
import { encodeSave } from "../../src/save/run/encode";
import { MESSAGES_KEPT } from "../../src/save/run/journal";
import { brawl, randomCommand } from "../support/random-play";
import { Rig, saveOf } from "../unit/save/rig";

/** For a soak: `BRAWLS=1000 bun test tests/invariants/save.test`. */
const BRAWLS = Number(process.env.BRAWLS ?? 10);

const reloaded = (game: Game) => new Game(decodeSave(encodeSave(saveOf(game))).run);

test(
  "saving and loading after every command plays exactly like not doing so",
  () => {
    let changesOfFloor = 0;
    for (let number = 0; number < BRAWLS || (changesOfFloor === 0 && number < 100); number++) {
      const steady = brawl(`reload-${number}`);
      const stream = new Stream(`reload-${number}`, "commands");
      let restless = reloaded(steady);
      for (let given = 0; given < 80 && !steady.run.outcome; given++) {
        const command = randomCommand(steady.view(), stream);
        const result = steady.step(command);
        expect(restless.step(command)).toEqual(result);
        restless = reloaded(restless);
        if (result.ok && result.events.some((event) => event.type === "arrived")) changesOfFloor++;
      }
      expect(restless.hash()).toBe(steady.hash());
    }
    expect(changesOfFloor).toBeGreaterThan(0);
  },
  120_000 + BRAWLS * 2_000,
);

test("with every zone dug and seen and a full journal, a key writes under 40 KB", () => {
  const world = new Game({ seed: "late", start: { zone: "boss", depth: 0 } }).snapshot();
  const floors = world.floors.map((floor) => ({ ...floor, remembered: floor.tiles }));
  using rig = new Rig();
  const messages = Array.from({ length: MESSAGES_KEPT }, (_, turn) => {
    return { text: `The ${Bun.hash(`${turn}`)} strikes you.`, tone: "bad" as const, turn, count: 1 };
  });
  rig.journal = { ...rig.journal, messages };
  rig.start(new Game({ ...world, floors }));
  const replayBefore = statSync(rig.replay).size;
  rig.wait(1);
  expect(statSync(rig.path("save/run.save")).size + statSync(rig.replay).size - replayBefore).toBeLessThan(40_000);
  expect(rig.resume()?.game.snapshot().floors).toHaveLength(floors.length);
});
