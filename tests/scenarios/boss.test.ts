import { describe, expect, test } from "bun:test";
import { MONSTERS } from "../../src/content/monsters";
import { RULES } from "../../src/content/rules";
import { predict } from "../../src/game/predict";
import { TileType } from "../../src/map/tile";
import { biteOf, blowOf, harmOf, SWORD, TOUGH } from "../support/numbers";
import type { StageOptions } from "../support/stage";
import { stage } from "../support/stage";
import type { Staged } from "../support/staged";

const ALL_SEALS = ["barrow", "warren", "cistern", "kiln", "quarry"] as const;
const { health: FULL, armour } = MONSTERS.boss;
const allBut = (seal: string) => ALL_SEALS.filter((each) => each !== seal);

const HALL = `
  #########
  #.......#
  #.......#
  #.@...F.#
  #.......#
  #.......#
  #########`;

const FOUNDRY = `
  ############
  #..#.......#
  #.@[......F#
  #..#.......#
  ############`;

/** The attacks that the boss begins, against a player who waits. */
function attacksBegun(game: Staged): Set<string> {
  return new Set(
    game
      .wait(30)
      .events.flatMap((event) => (event.type === "woundUp" && event.who.kind === "boss" ? event.attack : [])),
  );
}

test("no hole opens just inside a shut portcullis, where it would bar the way in once that lifts", () => {
  const game = stage(FOUNDRY, { pack: ["pick"] }).play("east", "east", "east");
  expect(game.view.map.find(TileType.Portcullis)).toHaveLength(1);
  game.play("use pick northwest");
  expect(game.view.map.find(TileType.Hole, TileType.Pit)).toEqual([]);
});

describe("boss", () => {
  test("hammer: in its first phase it strikes three tiles, and breaks pillars", () => {
    const game = stage(
      `
      #####
      #|..#
      #.@F#
      #...#
      #####`,
      { seals: ALL_SEALS },
    ).wait(1);
    expect(game.view.marks).toHaveLength(3);
    expect([game.wait(1).wounds, game.terrain(1, 1)]).toEqual([blowOf("boss", "hammer"), ";"]);
  });

  test("toll: in its second it strikes all round, and throws the player back", () => {
    const game = stage(
      `
      #######
      #..@F.#
      #######`,
      { seals: ALL_SEALS, healthOf: { boss: Math.floor(FULL / 2) } },
    ).wait(1);
    expect(game.view.marks.map((mark) => mark.x).sort()).toEqual([3, 5]);
    expect([game.wait(1).wounds, game.row(1)]).toEqual([blowOf("boss", "toll"), "#.@.F.#"]);
  });

  test("shards: in its third it bursts along eight rays", () => {
    const options = { seals: ALL_SEALS, healthOf: { boss: 1 } };
    expect(stage(HALL, options).wait(2).wounds).toBe(blowOf("boss", "shards"));
    expect(stage(HALL, options).play("wait", "north").wounds).toBe(0);
  });

  test("says when a third of its health is gone", () => {
    const game = stage(
      `
      ####
      #@F#
      ####`,
      { seals: ALL_SEALS, healthOf: { boss: Math.floor((2 * FULL) / 3) + 1 } },
    ).play("east");
    expect(game.events).toContainEqual({ type: "phase", phase: 2 });
  });

  test("call: it summons jackals", () => {
    expect(
      stage(HALL, { seals: allBut("warren") })
        .wait(2)
        .all("jackal"),
    ).toHaveLength(1);
  });

  test("chain: it drags the player in", () => {
    const game = stage(HALL, { seals: allBut("cistern") }).wait(2);
    expect([game.row(3), game.wounds]).toEqual(["#....@F.#", blowOf("boss", "chain")]);
  });

  test("pour: it sets the ground alight", () => {
    const game = stage(HALL, { seals: allBut("kiln") }).play("wait", "northwest");
    expect([game.row(3), game.wounds]).toEqual(["#&&&..F.#", 0]);
  });

  test("pits: it opens one under the player", () => {
    const game = stage(HALL, { seals: allBut("barrow"), below: false }).wait(2);
    expect([game.terrain(2, 3), game.wounds]).toEqual(["U", harmOf(TileType.Pit)]);
  });

  test.each([
    ["warren", "call"],
    ["cistern", "chain"],
    ["kiln", "pour"],
    ["barrow", "pits"],
  ])("the seal of the %s takes away its %s", (seal, attack) => {
    const fight = (seals: StageOptions["seals"]) => attacksBegun(stage(HALL, { seals, below: false, health: 999 }));
    expect(fight(allBut(seal))).toContain(attack);
    expect(fight(ALL_SEALS.filter((each) => each === seal))).not.toContain(attack);
  });

  test("the quarry's seal takes away its armour", () => {
    const blow = (seals: StageOptions["seals"]) =>
      stage(
        `
        ####
        #@F#
        ####`,
        { seals },
      )
        .play("east")
        .damageTo("boss");
    expect([blow([]), blow(["quarry"])]).toEqual([SWORD - (armour?.amount ?? 0), SWORD]);
  });

  test("its armour falls away in its last phase", () => {
    const health = Math.floor(FULL / 3);
    const game = stage(
      `
      ####
      #@F#
      ####`,
      { healthOf: { boss: health } },
    ).play("east");
    expect(game.monster("boss").health.current).toBe(health - SWORD);
  });

  test("cannot be outwalked", () => {
    const game = stage(
      `
      ######
      #..@F#
      ######`,
      { seals: ALL_SEALS },
    ).play("west");
    expect(game.wounds).toBe(biteOf("boss"));
  });

  test("cannot be shoved, even with the horn, nor put to sleep", () => {
    const game = stage(
      `
      #####
      #@F.#
      #####`,
      { relics: ["horn"], pack: ["poppy"] },
    );
    expect(game.refusal("shove east")).toBe("tooHeavy");
    expect(game.play("use poppy boss").monster("boss").mind.awake).toBe(true);
  });

  test("wins the run by dying", () => {
    const game = stage(
      `
      ####
      #@F#
      ####`,
      { healthOf: { boss: 1 } },
    ).play("east");
    expect([game.view.outcome, game.refusal("wait")]).toEqual([{ result: "won" }, "runOver"]);
  });
});

describe("the arena", () => {
  test("keeps the boss from being woken or hurt from its door", () => {
    const game = stage(FOUNDRY, { pack: ["sling"] })
      .play("east", "use sling boss")
      .wait(3);
    expect(game.monster("boss")).toMatchObject({ health: { current: FULL }, mind: { awake: false } });
  });

  test("shuts behind the player", () => {
    const game = stage(FOUNDRY).play("east", "east");
    expect([game.saw("shutIn"), game.terrain(3, 2), game.monster("boss").mind.awake]).toEqual([true, "-", true]);
    expect(game.refusal("west")).toBe("blocked");
  });

  test("cannot be entered by a rope, a walker or a borer", () => {
    const game = stage(
      `
      ############
      #w.#.......#
      #.@[......F#
      #r.#.......#
      ############`,
      { pack: ["rope"], health: TOUGH },
    ).play("east");
    expect(game.refusal("use rope east 2")).toBe("badTarget");
    game.play("east").wait(10);
    expect([game.at("borer")?.x, game.at("rat")?.x].filter((x = 9) => x > 2)).toEqual([]);
  });

  test("is where counterweights land, through any armour, when the player comes down", () => {
    const game = stage(
      `
      ######
      #....#
      #\\@O>#
      #....#
      ######`,
      {
        below: `
          ########
          #.#....#
          #<[F...#
          #.#....#
          ########`,
      },
    ).play("lift west", "put east", "northeast", "southeast");
    expect(game.monster("boss").health.current).toBe(FULL);
    game.play("enter");
    expect(game.monster("boss")).toMatchObject({
      health: { current: FULL - RULES.counterweightDamage },
      mind: { awake: false },
    });
  });
});

test.each([
  ["#.@F.#", "east"],
  ["#.F@.#", "west"],
])("a blast that kills both the player and the boss is a win: %s", (row, side) => {
  const game = stage(`######\n${row}\n#....#\n######`, {
    pack: ["bomb"],
    health: 6,
    healthOf: { boss: 1 },
    patches: [{ monsters: { boss: { ...MONSTERS.boss, gait: "still", attacks: [], bite: undefined } } }],
  }).play(`use bomb south${side}`);
  expect(predict(game.view, { type: "wait" })).toMatchObject({ wins: true, dies: false });
  game.play("wait");
  expect([game.view.outcome, game.player.health.current]).toEqual([{ result: "won" }, 0]);
});

describe("the fight goes down through the floors", () => {
  const UPPER = `
    ############
    #..#.......#
    #..#.....0.#
    #.@[....F..#
    #..#.......#
    #..#\\.....>#
    ############`;
  const LOWER = `
    ############
    #..#.......#
    #..#.......#
    #.<[.......#
    #..#.......#
    #..#.......#
    ############`;
  const still = { monsters: { boss: { ...MONSTERS.boss, gait: "still", attacks: [], bite: undefined } } };
  const third = FULL / 3;
  const broken = () =>
    stage(UPPER, { below: LOWER, seals: ALL_SEALS, patches: [still], healthOf: { boss: FULL - third + 1 } })
      .play("east", "east", "east", "east", "east")
      .play("east");

  test("at the end of a phase it breaks through, with what stood round it, and the portcullis lifts", () => {
    const game = broken();
    expect(game.view.falling.map(({ kind }) => kind)).toEqual(["boss", "boulder"]);
    expect([game.row(3), game.wounds]).toEqual(["#..[...@OO.#", 0]);
  });

  test("following by a jump shuts the player in with it again", () => {
    const game = broken().play("jump east");
    expect([game.floorOf("boss"), game.saw("shutIn"), game.terrain(3, 3)]).toEqual([1, true, "-"]);
    expect(game.damageTo("boss")).toBe(6 + RULES.crushDamage);
  });

  test("drops take it to the end of its phase at most", () => {
    const patches = [still, { numbers: { counterweightDamage: FULL } }];
    const game = stage("######\n#....#\n#\\@O>#\n#....#\n######", {
      below: "######\n#....#\n#<.F.#\n#....#\n######",
      patches,
    });
    game.play("lift west", "put east", "northeast", "southeast", "enter");
    expect(game.monster("boss").health.current).toBe(FULL - third + 1);
  });

  test("if the player goes down first, it waits where it is", () => {
    const game = stage(UPPER, { below: LOWER, patches: [still] }).play("east", "southeast", "southeast");
    game.play(...Array(5).fill("east"), "enter", "east", "east");
    expect([game.floorOf("player"), game.floorOf("boss"), game.terrain(3, 3)]).toEqual([1, 0, "["]);
  });
});

test("the view holds only as much of an arena as has been seen", () => {
  const game = stage(FOUNDRY);
  expect(game.view.floor.arena).toMatchObject({ door: { x: 3, y: 2 }, room: { width: 0, height: 0 } });
  expect(game.play("east").view.floor.arena.room).toEqual({ x: 4, y: 1, width: 7, height: 3 });
});
