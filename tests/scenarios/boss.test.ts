import { describe, expect, test } from "bun:test";
import { Trip } from "../../src/auto/trip";
import { MONSTERS } from "../../src/content/monsters";
import { RULES } from "../../src/content/rules";
import { predict } from "../../src/game/predict";
import { TileType } from "../../src/map/tile";
import { tell } from "../../src/ui/log/turn-log";
import { sightRows } from "../../src/ui/sidebar/in-sight";
import { textOf } from "../../src/ui/text";
import { biteOf, blowOf, SWORD, TOUGH } from "../support/numbers";
import { stage } from "../support/stage";
import type { Staged } from "../support/staged";

const ALL_SEALS = ["barrow", "warren", "cistern", "kiln", "quarry"] as const;
const { health: FULL, guard } = MONSTERS.boss;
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

const hall = (row, phase, options = {}) =>
  stage(`###########\n#.........#\n#.........#\n${row}\n#.........#\n#.........#\n###########`, {
    seals: ALL_SEALS,
    health: TOUGH,
    healthOf: { boss: (FULL * (4 - phase)) / 3 },
    ...options,
  });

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
  test("hammer: in its first phase it strikes three tiles", () => {
    const game = stage(
      `
      #####
      #...#
      #.@F#
      #...#
      #####`,
      { seals: ALL_SEALS },
    ).wait(1);
    expect(game.view.marks).toHaveLength(3);
    expect(game.wait(1).wounds).toBe(blowOf("boss", "hammer"));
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
    // Between two charges. The first ends at the player.
    const charged = () => stage(HALL.replace("@...F", "...@F"), { ...options, health: TOUGH }).wait(3);
    expect(charged().wait(1).damageTo("player")).toBe(blowOf("boss", "shards"));
    expect(charged().play("northwest").damageTo("player")).toBe(0);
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

  test("chain: it drags the player in", () => {
    const game = stage(HALL, { seals: allBut("cistern") }).wait(2);
    expect([game.row(3), game.wounds]).toEqual(["#....@F.#", blowOf("boss", "chain")]);
  });

  const trapped = (seals) => hall("#..@OF....#", 1, { seals }).play("wedge east");

  test.each([
    ["warren", "a jackal at each trap", (seals) => trapped(seals).all("jackal").length > 0],
    ["barrow", "fury at each trap", (seals) => trapped(seals).monster("boss").conditions.furious > 0],
    ["kiln", "bronze that burns", (seals) => trapped(seals).play("east").wounds > 0],
    ["quarry", "armour", (seals) => trapped(seals).damageTo("boss") < guard.phases[0].traps.trapdoor],
    ["cistern", "a chain to drag with", (seals) => attacksBegun(stage(HALL, { seals, health: 999 })).has("chain")],
    ["cistern", "a harder cuff", (seals) => hall("#...@F....#", 1, { seals }).play("west").wounds > biteOf("boss")],
  ])("without the seal of the %s it has %s", (seal, _, hasPower) => {
    expect([hasPower(allBut(seal)), hasPower(ALL_SEALS)]).toEqual([true, false]);
  });

  test("cannot be outwalked", () => {
    expect(hall("#...@F....#", 1).play("west").wounds).toBe(biteOf("boss"));
  });

  test("cuffs one who leads it away only at every other step", () => {
    const game = hall("#......@F.#", 1, { patches: [{ monsters: { boss: { ...MONSTERS.boss, attacks: [] } } }] });
    expect([1, 2, 3, 4].map(() => game.play("west").wounds / biteOf("boss"))).toEqual([1, 1, 2, 2]);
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

describe("its guard", () => {
  const [first, second, third] = guard.phases.map(({ traps }) => traps);

  test("lets through only a little in a turn, however hard or many the blows", () => {
    const game = hall("#...@F....#", 1, { relics: ["glass", "fang"] });
    expect(game.play("east").damageTo("boss")).toBe(guard.glance);
  });

  test("1: a trapdoor catches it, and exposes it to two whole blows that it cannot answer", () => {
    const game = hall("#..@OF....#", 1).play("wedge east");
    expect([game.damageTo("boss"), game.row(3)]).toEqual([first.trapdoor, "#..@F.....#"]);
    const blows = [1, 2].map(() => game.play("east").damageTo("boss"));
    expect([blows, game.wounds, game.play("east").damageTo("boss")]).toEqual([[SWORD, SWORD], 0, guard.glance]);
  });

  test("1: so does floor that is opened under it, for less, but not while it is exposed", () => {
    const game = hall("#..@.F....#", 1, { pack: [{ kind: "mattock", count: 2 }] });
    const digs = [1, 2].map(() => game.play("use mattock boss").damageTo("boss"));
    expect(digs).toEqual([first.floor, 0]);
  });

  test("a trap of another phase does nothing, and none carries over into the next", () => {
    expect(hall("#..@OF....#", 2).play("wedge east").damageTo("boss")).toBe(0);
    const game = hall("#..@OF....#", 1, { healthOf: { boss: (2 * FULL) / 3 + 1 } }).play("wedge east");
    expect([game.damageTo("boss"), game.player.hero.wedges]).toEqual([1, RULES.wedges]);
  });

  /** Loads hang, or have been dropped, over (5, 2), where it stands. The player arrives beside it. */
  const over = (loads, send) =>
    stage(`########\n#...${loads[0]}..#\n#...@O.#\n#...${loads[1]}..#\n########`, {
      under: { "@": ">" },
      below: "########\n#......#\n#...<F.#\n#......#\n########",
      seals: ALL_SEALS,
      health: TOUGH,
      healthOf: { boss: (2 * FULL) / 3 },
    }).play("lift north", `${send} east`, "lift south", `${send} east`, "enter");

  test("2: its bell turns whatever is dropped, and a cord that is pulled too soon", () => {
    expect(over("0\\", "put").damageTo("boss")).toBe(0);
    expect(over("\\\\", "hang").play("pull boss").damageTo("boss")).toBe(0);
  });

  test("2: a cord catches it as it winds up, once however much hangs there", () => {
    const game = over("\\\\", "hang").play("wait", "pull boss");
    expect([game.damageTo("boss"), game.wounds]).toEqual([second.counterweight, 0]);
  });

  test.each([
    ["stands behind the player", "#.0@...F..#", ["wait", "north"]],
    ["stands behind a player who is right beside it", "#.0@F.....#", ["wait", "north"]],
    ["is dragged into its lane", "#.0@....F.#", ["lift west", "north"]],
    ["is set down in its lane", "#.0@....F.#", ["lift west", "put east"]],
  ])("3: it is caught by a weight that %s, which breaks", (_, row, commands) => {
    const game = hall(row, 3).play(...commands);
    expect([game.damageTo("boss"), game.wounds, game.player.hero.load]).toEqual([third.ram, 0, undefined]);
    expect(game.view.map.find(TileType.Boulder)).toEqual([]);
  });

  test("3: a wall does it no harm, but brings down a boulder", () => {
    const game = hall("#..@...F..#", 3).play("wait", "north");
    expect([game.damageTo("boss"), game.at("boss").x, game.view.map.find(TileType.Boulder).length]).toEqual([0, 1, 1]);
  });

  test("3: its charge stops at a hole, and at the player", () => {
    expect(hall("#.O@...F..#", 3).play("wait", "north").row(3)).toBe("#.OF......#");
    const hit = hall("#.0@...F..#", 3).wait(2);
    expect([hit.row(3), hit.wounds]).toEqual(["#.0@F.....#", blowOf("boss", "charge")]);
  });

  test.each([1, 2, 3])("phase %d says what it asks, in the log as it begins and in the sidebar", (phase) => {
    const { asks, about } = guard.phases[phase - 1];
    const options = {
      below: false,
      seals: ALL_SEALS,
      healthOf: { boss: (FULL * (4 - phase)) / 3 + Number(phase > 1) },
    };
    const game = phase > 1 ? stage("####\n#@F#\n####", options).play("east") : stage(FOUNDRY).play("east", "east");
    const said = [];
    tell({ say: (text) => said.push(text), journal: { taught: [] }, meet() {} }, game.events, undefined, game.view);
    expect(said.at(-1)).toBe(about);
    const rows = sightRows(game.view, { owed: new Map() }, 80, 9).map(({ line }) => textOf(line).trim());
    expect(rows).toContain(asks);
  });
});

describe("the arena", () => {
  test("keeps the boss from being woken or hurt from its door", () => {
    const game = stage(FOUNDRY, { pack: ["sling"] })
      .play("east", "use sling boss")
      .wait(3);
    expect(game.monster("boss")).toMatchObject({ health: { current: FULL }, mind: { awake: false } });
  });

  test("gives back the wedges that the way to it took, the first time that it shuts", () => {
    const game = stage(FOUNDRY.replace("#..#.......#", "#O.#.......#")).play("wedge northwest");
    expect([game.player.hero.wedges, game.play("east", "east").player.hero.wedges]).toEqual([
      RULES.wedges - 1,
      RULES.wedges,
    ]);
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

  test("keeps even a counterweight from it until the fight begins", () => {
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
      health: { current: FULL },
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
    expect(game.view.falling.map(({ kind }) => kind)).toEqual(["boss", "boulder", "chain"]);
    expect([game.row(3), game.wounds]).toEqual(["#..[...@OO.#", 0]);
  });

  test("while it waits below, the sidebar says what its next phase asks", () => {
    const rows = sightRows(broken().view, { owed: new Map() }, 80, 9).map(({ line }) => textOf(line));
    expect(rows).toEqual([`Next: ${guard.phases[1].asks}`]);
  });

  test("the way down is then its chain, and not the stairs", () => {
    const game = broken();
    const [chain] = game.view.map.find(TileType.Chain);
    expect(new Trip({ to: "down" }, game.view).next(game.view)).toEqual({ why: "chain", at: chain });
  });

  test("following by a jump shuts the player in with it again, and its chain leads back", () => {
    const game = broken().play("jump south");
    expect([game.floorOf("boss"), game.saw("shutIn"), game.terrain(3, 3)]).toEqual([1, true, "-"]);
    expect([game.damageTo("boss"), game.wounds]).toEqual([0, 0]);
    expect(game.play("enter").floorOf("player")).toBe(0);
  });

  test("however few wedges a floor brings, one with an arena brings enough for a phase", () => {
    const options = { below: LOWER, patches: [still, { numbers: { wedges: 1 } }], under: { "@": ">" } };
    expect(stage(UPPER, options).play("enter").player.hero.wedges).toBe(2);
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
