import { describe, expect, test } from "bun:test";
import { RULES } from "../../src/content/rules";
import { TileType } from "../../src/map/tile";
import { TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

const onAltar = { under: { "@": "_" }, below: false } as const;
const THREE = ["warren", "kiln", "quarry"] as const;

test("an altar offers three relics that the player lacks, and Enter alone takes none", () => {
  const game = stage(
    `
    ####
    #@.#
    ####`,
    { ...onAltar, relics: ["horn"] },
  );
  expect(game.view.offer).toHaveLength(3);
  expect(game.view.offer).not.toContain("horn");
  expect([game.refusal("enter"), game.refusal("claim horn")]).toEqual(["chooseRelic", "notOffered"]);
});

test("a seal heals, toughens and gives its relic, once", () => {
  const game = stage(
    `
    ####
    #@.#
    ####`,
    { ...onAltar, health: 1, maxHealth: TOUGH },
  ).play("claim horn");
  expect(game.player.hero).toMatchObject({ seals: ["barrow"], relics: ["horn"] });
  expect(game.player.health).toEqual({
    current: 1 + RULES.sealHealing + RULES.shrineHealing,
    max: TOUGH + RULES.sealHealth,
  });
  expect(game.refusal("claim knuckle")).toBe("notOffered");
});

describe("a dungeon's shrine heals once, by hand or with the seal, so nobody walks back for it", () => {
  const twoFloors = () => stage("#####\n#$@>#\n#####", { below: "####\n#<_#\n####", health: 1, maxHealth: TOUGH });
  const toTheSeal = ["east", "enter", "east", "claim horn"];
  const both = 1 + RULES.sealHealing + RULES.shrineHealing;

  test("left unused, it is drawn on by the seal and is gone from its floor and the atlas", () => {
    const game = twoFloors().play(...toTheSeal);
    expect([game.player.health.current, game.view.atlas().get("barrow")?.[0].shrines]).toEqual([both, 0]);
    expect(game.play("west", "enter", "west", "west").refusal("enter")).toBe("nothingHere");
  });

  test("used, it adds nothing to the seal", () => {
    expect(twoFloors().play("west", "enter", "east", ...toTheSeal).player.health.current).toBe(both);
  });

  test("on the altar's own floor it crumbles at once", () => {
    expect(stage("####\n#@$#\n####", onAltar).play("claim horn").terrain(2, 1)).toBe(";");
  });
});

test("an altar cannot be claimed while a guard is in its room, even a sleeping one", () => {
  const hall = `
    ###########
    #@.....'.r#
    ###########`;
  expect(stage(hall, { ...onAltar, asleep: true }).refusal("claim horn")).toBe("guarded");
  const rooms = [{ x: 1, y: 1, width: 6, height: 1 }];
  expect(stage(hall, { ...onAltar, rooms }).refusal("claim horn")).toBeUndefined();
});

test("a claimed altar lifts the player to the dungeon's entrance", () => {
  const { view } = stage(
    `
    ####
    #@.#
    ####`,
    onAltar,
  ).play("claim horn", "enter");
  expect(view.zone).toBe("heath");
  expect(view.floor.ways).toContainEqual({ ...view.player.position, zone: "barrow" });
});

test("the third seal darkens the other altars, which still lead out", () => {
  const game = stage(
    `
    ####
    #@.#
    ####`,
    {
      under: { "@": ">" },
      seals: THREE,
      below: `
        ####
        #<_#
        ####`,
    },
  ).play("enter", "east");
  expect([game.view.map.typeAt({ x: 2, y: 1 }), game.view.offer]).toEqual([TileType.DarkAltar, []]);
  expect(game.play("enter").view.zone).toBe("heath");
});

test("the gate opens for three seals, and not for two", () => {
  const crags = { zone: "crags", below: false } as const;
  const gate = `
    ####
    #@Ω#
    ####`;
  expect(
    stage(gate, { ...crags, seals: THREE.slice(1) })
      .play("east")
      .refusal("enter"),
  ).toBe("sealed");
  expect(stage(gate, { ...crags, seals: THREE }).play("east", "enter").view.zone).toBe("boss");
});

test("entering a dungeon raises the danger of the others, and never its own", () => {
  const game = stage(`
    ####
    #@{#
    ####`).play("east", "enter");
  expect([game.view.dangerOf("barrow"), game.view.dangerOf("warren")]).toEqual([0, 1]);
  expect([game.play("enter").view.zone, game.view.dangerOf("barrow")]).toEqual(["barrow", 0]);
});
