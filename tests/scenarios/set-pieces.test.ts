import { describe, expect, test } from "bun:test";
import type { MonsterId } from "../../src/content/monsters";
import { stagePiece } from "../support/set-piece";
import type { Staged } from "../support/staged";

const VARIANTS = [0, 1];

/** The health of each of a kind that is on the lower floor. Every drawn prize is a potion of fury. */
const healthBelow = (game: Staged, kind: MonsterId) =>
  game.all(kind).flatMap((each) => (each.floor.floorIndex === 1 ? each.health.current : []));
const prizesLeft = (game: Staged) => game.all("fury").length;

describe("the Barrow", () => {
  test("the ossuary: a boulder breaks the skeletons and the goods, and a jump after it finds only bones", () => {
    const game = stagePiece("ossuary", 0, [0, 1]).play("shove east", "east", "jump east");
    expect([game.all("skeleton").length, game.all("bones").length, prizesLeft(game)]).toEqual([0, 2, 0]);
  });

  test("the ossuary: by the stairs, the bones have knit before they can be reached", () => {
    const game = stagePiece("ossuary", 1, [0, 1]).play("shove east", "enter");
    expect(game.all("bones").length).toBe(2);
    expect(healthBelow(game.wait(3), "skeleton")).toEqual([5, 5, 5]);
  });

  test("the barred tomb: the wight breaks the fall, and the bolt lets the player out with the prize", () => {
    const game = stagePiece("tomb", 0, [2, 2]).play("jump north");
    expect([game.wounds, ...healthBelow(game, "wight")]).toEqual([0, 3]);
    game.play("west", "east", "southwest", "south", "south", "south");
    expect([game.carried("fury"), game.player.position]).toEqual([1, { x: 5, y: 7 }]);
  });

  test("the barred tomb: by its chain one prize can be snatched, and the other left", () => {
    const game = stagePiece("tomb", 1, [1, 2]).play("jump north", "east", "west", "enter");
    expect([game.carried("fury"), prizesLeft(game), game.floorOf("player")]).toEqual([1, 1, 0]);
    expect(game.wounds).toBeGreaterThan(0);
  });

  test("the bull run: the bull finishes its charge below, and lives", () => {
    const game = stagePiece("bull-run", 1, [2, 0]).play("wait", "north", "south", "enter");
    expect([game.wounds, game.all("archer").length, ...healthBelow(game, "bull")]).toEqual([0, 0, 6]);
  });
});

describe("the Cistern", () => {
  test("the sluice: the eel is stranded, and the fire-eaters below are drenched", () => {
    const game = stagePiece("sluice", 0, [2, 2]).play("shove north");
    const { x, y } = game.monster("eel").position;
    expect(game.terrain(x, y)).toBe(".");
    expect([...healthBelow(game.play("enter"), "salamander"), game.all("imp").length]).toEqual([3, 0]);
  });

  test("the sluice: or else the swimmers below get a pool, in which only they fight well", () => {
    const game = stagePiece("sluice", 1, [2, 2]).play("shove north", "enter");
    const ground = [game.monster("leech"), game.monster("angler")].map(({ position }) =>
      game.terrain(position.x, position.y),
    );
    expect([...ground, ...healthBelow(game, "eel")]).toEqual(["~", "~", 5]);
  });

  test("the well: the prize is snatched for one bite", () => {
    const game = stagePiece("well", 0, [2, 1]).play("jump west", "east", "west", "enter");
    expect([game.carried("fury"), game.floorOf("player"), game.wounds]).toEqual([1, 0, 3]);
  });

  test.each(VARIANTS)("the sump %d: a boulder bursts the bloats, and leaves gas beside where it fell", (variant) => {
    const game = stagePiece("sump", variant, [0, 1]).play("shove east", "enter");
    expect([game.all("bloat").length, game.terrain(4 + 2 * variant, 4 + variant)]).toEqual([0, "8"]);
    expect(game.damageTo(variant === 0 ? "toad" : "ooze")).toBe(6);
  });
});

describe("the Kiln", () => {
  test("the oil press: oil and then fire burns all three, and their stores", () => {
    const game = stagePiece("oil-press", 0, [2, 0]);
    game.play("shove south", "southwest", "southwest", "shove east", "northeast", "northeast");
    expect(game.floorOf("player")).toBe(0);
    game.play("enter");
    const burning = (["shieldbearer", "slug", "bomber"] as const).map((kind) => game.damageTo(kind) > 0);
    expect([...burning, prizesLeft(game)]).toEqual([true, true, true, 0]);
  });

  test("the oil press: fire alone finds one, and spares the stores", () => {
    const game = stagePiece("oil-press", 0, [0, 2]).play("shove east", "enter");
    const burning = (["shieldbearer", "slug", "bomber"] as const).filter(
      (kind) => game.monster(kind).conditions.burning,
    );
    expect([...burning, prizesLeft(game)]).toEqual(["slug", 1]);
  });

  test("the quenching butt: it hurts both salamanders below, and leaves the one above whole", () => {
    const game = stagePiece("quench", 1, [0, 1]).play("shove east", "enter");
    expect(game.all("salamander").map(({ health }) => health.current)).toEqual([7, 3, 3]);
    expect(game.terrain(5, 4)).toBe("~");
  });

  test.each([
    [0, 1],
    [1, 2],
  ])("the fuse %d: fire sent down runs to the sleepers through their stores", (variant, row) => {
    const game = stagePiece("fuse", variant, [0, row]).play("shove east", "enter");
    expect([...healthBelow(game, "shieldbearer"), prizesLeft(game)]).toEqual([3, 0]);
  });

  test("the fuse: tipped the other way, it burns this floor's oil and nothing goes down", () => {
    const game = stagePiece("fuse", 0, [1, 0]).play("shove south");
    expect([game.terrain(3, 5), game.view.falling]).toEqual(["&", []]);
  });
});

describe("the Quarry", () => {
  test.each([
    ["the boulder", 0, [0, 4], "shove east", 4],
    ["a monster", 1, [1, 6], "shove north", 5],
  ] as const)("the weighbridge: %s on the plate opens the store", (_, variant, at, shove, gate) => {
    expect(stagePiece("weighbridge", variant, at).play("enter").terrain(gate, 6)).toBe("L");
    expect(stagePiece("weighbridge", variant, at).play(shove, "enter").terrain(gate, 6)).toBe("'");
  });

  test("the hoard: the prize comes down with its prop", () => {
    const game = stagePiece("hoard", 0, [4, 1]).play("jump west", "west", "shove west", "east", "enter", "jump south");
    expect([game.floorOf("player"), game.all("fury")[0].floor.floorIndex]).toEqual([1, 1]);
  });

  test("the hoard: the boulder makes a way through the spikes, or else falls on the sleepers", () => {
    const bridged = stagePiece("hoard", 1, [4, 1]).play("shove west", "west", "west", "west");
    expect([bridged.carried("fury"), bridged.wounds]).toEqual([1, 0]);
    const dropped = stagePiece("hoard", 1, [3, 0]).play("shove south", "enter");
    expect([dropped.all("archer").length, dropped.floorOf("fury")]).toEqual([0, 0]);
  });

  test.each([
    [0, [4, 1], "shove west", "jump southwest", "heaver"],
    [1, [4, 2], "shove northwest", "jump northwest", "shieldbearer"],
  ] as const)(
    "the rockfall %d: down, shove, up and down again buries the sleepers and their stores",
    (variant, at, shove, back, kind) => {
      const game = stagePiece("rockfall", variant, at).play("jump west", shove, "enter", back);
      expect([game.all(kind).length, prizesLeft(game)]).toEqual([0, 0]);
      expect(game.wounds).toBeLessThanOrEqual(3);
    },
  );

  test("the thin floor: the golem falls on a sleeper, and is there to be fought", () => {
    const game = stagePiece("thin-floor", 0, [4, 1]).wait(5).play("enter");
    expect([...healthBelow(game, "golem"), ...healthBelow(game, "shieldbearer")]).toEqual([11, 2]);
  });
});

describe("the Foundry", () => {
  test("the crucible: run off and then lit, the oil burns those below and their draught", () => {
    const game = stagePiece("crucible", 1, [2, 2]).play(
      "shove north",
      "southeast",
      "shove north",
      "northwest",
      "enter",
    );
    expect([...healthBelow(game, "shieldbearer"), ...healthBelow(game, "heaver"), prizesLeft(game)]).toEqual([3, 7, 0]);
  });

  test("the crucible: lit where it is, it burns the guard in it and nothing goes down", () => {
    const game = stagePiece("crucible", 1, [4, 2]).play("shove west").wait(3);
    expect([game.damageTo("bomber") > 0, game.view.falling]).toEqual([true, []]);
  });

  test("the strongroom: the boulder and a jump all but kill the brute, and cost half of the stores", () => {
    const game = stagePiece("strongroom", 0, [1, 1]).play("shove east", "east", "jump east");
    expect([...healthBelow(game, "brute"), prizesLeft(game)]).toEqual([2, 1]);
  });

  test.each(VARIANTS)(
    "the powder loft %d: the bomber's bomb goes off among the sleepers and their stores",
    (variant) => {
      const game = stagePiece("powder-loft", variant, [2, 1]).play("wait", "west", "shove east", "east", "enter");
      expect([game.all("shieldbearer").length, prizesLeft(game), game.floorOf("bomber")]).toEqual([0, 0, 0]);
    },
  );
});
