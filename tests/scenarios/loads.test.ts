import { describe, expect, test } from "bun:test";
import { forecastFetch } from "../../src/auto/fetch";
import { Trip } from "../../src/auto/trip";
import { stage } from "../support/stage";

const CELLAR = `
  ###########
  #.........#
  #....N....#
  #.........#
  #<........#
  ###########`;

describe("carrying", () => {
  test("a cask is lifted, carried and set down", () => {
    const game = stage("#######\n#.....#\n#C@...#\n#.....#\n#######").play("lift west", "east", "put east");
    expect([game.row(2), game.player.hero.load]).toEqual(["#..@C.#", undefined]);
  });

  test("full hands neither strike nor aim, but shove and drink", () => {
    const game = stage("########\n#......#\n#C@G...#\n#..r...#\n########", { pack: ["sling", "draught"] }).play(
      "lift west",
    );
    expect(["east", "use sling golem", "lift west"].map((each) => game.refusal(each))).toEqual(
      Array(3).fill("handsFull"),
    );
    expect(["shove southeast", "use draught"].map((each) => game.refusal(each))).toEqual([undefined, undefined]);
  });

  test("a load goes down the stairs, and up again, and through a jump", () => {
    const game = stage("######\n#....#\n#Y@O.#\n#....#\n######", { under: { "@": ">" } }).play(
      "lift west",
      "enter",
      "enter",
      "jump east",
    );
    expect([game.view.depth, game.player.hero.load]).toEqual([1, "brazier"]);
  });

  test("it cannot be set where it would cut a way, or on the stairs", () => {
    const game = stage("########\n#C@....#\n#>######\n########").play("lift west");
    expect([game.refusal("put east"), game.refusal("put southwest")]).toEqual(["inTheWay", "noPlace"]);
  });

  test("a thrown cask trips a crowd in oil, and a thrown brazier lights it", () => {
    const game = stage("#########\n#.......#\n#C@..G..#\n#Y...G..#\n#.......#\n#########", { asleep: true });
    game.play("lift west", "throw golem");
    expect([game.damageTo("golem"), game.terrain(6, 1)]).toEqual([2, "="]);
    game.play("lift southwest", "throw east 3");
    expect([game.terrain(6, 1), game.damageTo("golem")]).toEqual(["&", 2 * (3 + 2)]);
  });

  test("thrown bait takes the hungry off the player for four turns", () => {
    const game = stage("#########\n#.......#\n#1@.....#\n#......r#\n#########", { asleep: true }).play(
      "lift west",
      "throw east 2",
    );
    expect(game.at("rat")).toEqual({ x: 4, y: 2 });
    expect(game.wait(3).at("rat")).toEqual({ x: 4, y: 2 });
    expect(game.wait(1).at("rat")).toEqual({ x: 3, y: 2 });
  });
});

describe("dragging", () => {
  const YARD = "########\n#......#\n#0@..O>#\n#......#\n########";

  test("a boulder follows, and changes places with a player who turns back", () => {
    const game = stage(YARD).play("lift west", "east", "east");
    expect(game.at("boulder")).toEqual({ x: 3, y: 2 });
    expect(game.play("west").at("boulder")).toEqual({ x: 4, y: 2 });
  });

  test("it keeps a monster off the player's back in a corridor", () => {
    const game = stage("##########\n#r.0@....#\n##########").play("lift west", "east", "wait", "wait", "wait");
    expect([game.wounds, game.at("rat")]).toEqual([0, { x: 3, y: 1 }]);
  });

  test("tipped in by hand, it goes through a lone hole", () => {
    const game = stage(YARD).play("lift west", "east", "east", "put east");
    expect([game.floorOf("boulder"), game.terrain(5, 2)]).toEqual([1, "O"]);
  });

  test("it goes down a hole ahead of a player who jumps", () => {
    const game = stage(YARD, { below: CELLAR }).play("lift west", "east", "east", "jump east");
    expect([game.damageTo("brute"), game.player.hero.load]).toEqual([6 + 4, undefined]);
  });

  test("it comes down the stairs, but never goes up, so no boulder is dropped twice on one room", () => {
    const game = stage(YARD).play("lift west", "east", "northeast", "east", "southeast", "enter");
    expect([game.floorOf("boulder"), game.refusal("enter")]).toEqual([1, "heavyLoad"]);
  });

  test("the grip holds from any tile beside it, and from none farther", () => {
    const game = stage(YARD).play("lift west");
    const loadAt = (x: number) => game.withPlayer({ position: { x, y: 1 } }).wait(1).player.hero.load;
    expect([2, 3].map(loadAt)).toEqual(["boulder", undefined]);
  });

  test("a player who is thrown clear leaves it behind", () => {
    const game = stage("#########\n#.......#\n#N@.....#\n#0......#\n#.......#\n#########").play(
      "lift southwest",
      "wait",
    );
    expect([game.player.hero.load, game.terrain(1, 3), game.all("boulder")]).toEqual([undefined, "0", []]);
  });
});

describe("wedges", () => {
  const ROOM = "#########\n#.......#\n#.@.....#\n#.......#\n#########";

  test("each opens the floor, and a new floor brings them back once", () => {
    const game = stage(ROOM, { under: { "@": ">" } }).play("wedge east", "wedge west", "wedge northeast");
    expect([game.row(2), game.refusal("wedge south")]).toEqual(["#O@O....#", "noWedges"]);
    expect(game.play("enter").player.hero.wedges).toBe(3);
    expect(game.play("enter", "wedge east", "enter").player.hero.wedges).toBe(2);
  });

  test("none is spent over rock, in a way or under a monster", () => {
    expect(stage(ROOM, { hollows: [] }).refusal("wedge east")).toBe("overRock");
    expect(stage("######\n#@...#\n######").refusal("wedge east")).toBe("inTheWay");
    expect(stage(ROOM.replace("@.", "@r")).refusal("wedge east")).toBe("nothingToWedge");
  });

  test("a hole that is wedged shut bears the player, and drops the first monster", () => {
    const game = stage("#########\n#.......#\n#..O@..k#\n#.......#\n#########").play("wedge west", "west", "west");
    expect(game.floorOf("player")).toBe(0);
    game.wait(1);
    expect([game.floorOf("skeleton"), game.terrain(3, 2)]).toEqual([1, "O"]);
  });
});

test("a trapdoor in a corridor drops its monster, and leaves the way open", () => {
  const game = stage("#######\n#@.].k#\n#######").wait(2);
  expect([game.floorOf("skeleton"), game.row(1)]).toEqual([1, "#@.;..#"]);
});

describe("cords", () => {
  const LOFT = "###########\n#.........#\n#..0@O....#\n#.........#\n###########";
  const hang = (below: string) =>
    stage(LOFT, { below, under: { "@": ">" }, asleep: true }).play("lift west", "hang east", "enter");

  test("a load hangs until it is pulled, and staggers what it hits", () => {
    const game = hang(CELLAR.replace("#<........#", "#..<......#"));
    expect([game.saw("hung"), game.damageTo("brute")]).toEqual([true, 0]);
    const turn = game.game.step({ type: "pull", target: { x: 5, y: 2 } });
    expect(turn.events.filter(({ type }) => type === "hurt" || type === "afflicted").slice(0, 2)).toMatchObject([
      { amount: 6, who: { kind: "brute" } },
      { condition: "staggered" },
    ]);
    expect(game.game.step({ type: "pull", target: { x: 5, y: 2 } })).toEqual({ ok: false, refusal: "noCord" });
  });

  test("it hits a player who stands under it", () => {
    expect(hang("#########\n#.......#\n#...<...#\n#.......#\n#########").play("pull east 1").wounds).toBe(6);
  });

  test("hanging costs a wedge, and the last one will do", () => {
    const game = stage(LOFT).play("lift west");
    const holding = (wedges: number) => game.withPlayer({ hero: { ...game.player.hero, wedges } });
    expect([3, 1].map((wedges) => holding(wedges).play("hang east").player.hero.wedges)).toEqual([2, 0]);
    expect(holding(0).refusal("hang east")).toBe("noWedges");
  });

  test("it is pulled only from its own room, though it can be seen from the next", () => {
    const below = "###########\n#..#......#\n#<........#\n#..#......#\n###########";
    const roomsBelow = [
      { x: 1, y: 1, width: 2, height: 3 },
      { x: 4, y: 1, width: 6, height: 3 },
    ];
    const { game } = stage(LOFT, { below, roomsBelow, under: { "@": ">" } }).play("lift west", "hang east", "enter");
    const pull = () => game.step({ type: "pull", target: { x: 5, y: 2 } });
    expect([game.view().sight.has({ x: 5, y: 2 }), pull()]).toEqual([true, { ok: false, refusal: "noCord" }]);
    for (let steps = 0; steps < 3; steps++) game.step({ type: "move", direction: "east" });
    expect(pull().ok).toBe(true);
  });
});

describe("fetching", () => {
  const STORE = "###########\n#@........#\n#.........#\n#.........#\n#........0#\n###########";

  test.each([
    ["drop", { x: 5, y: 2 }, 1],
    ["drop", { x: 9, y: 4 }, 1],
    ["hang", { x: 5, y: 2 }, 1],
    ["set", { x: 9, y: 4 }, undefined],
  ])("to %s a boulder at %j takes the turns and does what was forecast", (how, at, floor) => {
    const game = stage(STORE, { below: CELLAR });
    const order = { to: "fetch", from: { x: 9, y: 4 }, at, how };
    const forecast = forecastFetch(game.view, order);
    const trip = new Trip(order, game.view);
    let next = trip.next(game.view);
    for (; "type" in next; next = trip.next(game.view)) expect(game.game.step(next).ok).toBe(true);
    expect([next.why, game.view.turn, game.floorOf("boulder")]).toEqual(["fetched", forecast.turns, floor]);
    expect(game.player.position).toEqual(forecast.path.at(-1));
  });

  test("it keeps to an open way, though a door that was never opened would be shorter", () => {
    const game = stage(`
      #########
      #@C.+..O#
      #...#...#
      #.......#
      #.......#
      #########`).play("south", "south", "southeast", "east", "east", "west", "west", "northwest");
    const forecast = forecastFetch(game.view, { from: { x: 2, y: 1 }, at: { x: 7, y: 1 }, how: "drop" });
    expect(forecast.path).toContainEqual({ x: 4, y: 3 });
  });

  test("one that cannot be done says why beforehand", () => {
    const { view } = stage(STORE, { hollows: [] });
    expect(forecastFetch(view, { from: { x: 9, y: 4 }, at: { x: 5, y: 2 }, how: "drop" })).toEqual({
      problem: "overRock",
    });
  });
});
