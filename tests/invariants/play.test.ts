import { beforeAll, describe, expect, test } from "bun:test";
import { WORLD_ZONES } from "../../src/content/zones";
import { Stream } from "../../src/random/stream";
import type { GameEvent } from "../../src/systems/events";
import { brawl, randomCommand, showdown } from "../support/random-play";
import { momentOf, PLAY_RULES } from "./play-rules";

/** For a long soak: `BRAWLS=5000 bun test tests/invariants/play`. */
const BRAWLS = Number(process.env.BRAWLS ?? 150);
const COMMANDS = 120;

describe(`over ${BRAWLS} brawls of random commands`, () => {
  const breaches = new Map(Object.keys(PLAY_RULES).map((rule): [string, string[]] => [rule, []]));
  const met = new Set<string>();

  beforeAll(
    () => {
      for (let index = 0; index < BRAWLS; index++) {
        const seed = `brawl-${index}`;
        const [game, stream] = [(index % 3 === 2 ? showdown : brawl)(seed), new Stream(seed, "commands")];
        let before = momentOf(game);
        let earlier: readonly GameEvent[] = [];
        for (let count = 0; count < COMMANDS; count++) {
          const command = randomCommand(before.view, stream);
          const result = game.step(command);
          if (!result.ok) continue;
          const turn = { earlier, before, command, events: result.events, after: momentOf(game) };
          for (const [rule, holds] of Object.entries(PLAY_RULES)) {
            if (!holds(turn)) breaches.get(rule)?.push(`${seed}, command ${count}`);
          }
          for (const event of result.events) met.add(event.type === "arrived" ? event.by : event.type);
          met.add(before.view.zone);
          before = turn.after;
          earlier = turn.events;
        }
      }
    },
    60_000 + BRAWLS * 1_000,
  );

  test.each(Object.keys(PLAY_RULES))("%s", (rule) => {
    expect(breaches.get(rule)?.slice(0, 5)).toEqual([]);
  });

  test("the play reached every zone, and the things that these rules are about", () => {
    const wanted = [
      ...WORLD_ZONES,
      "stairsDown",
      "stairsUp",
      "jump",
      "way",
      "fell",
      "landed",
      "reshaped",
      "pulled",
      "swapped",
    ];
    expect(wanted.filter((each) => !met.has(each))).toEqual([]);
  });
});
