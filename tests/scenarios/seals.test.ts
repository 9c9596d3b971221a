import { describe, expect, test } from "bun:test";
import { RULES } from "../../src/content/rules";
import { TOUGH } from "../support/numbers";
import { stage } from "../support/stage";

const onAltar = { under: { "@": "_" }, below: false } as const;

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
