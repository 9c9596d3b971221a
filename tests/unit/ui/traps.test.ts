import { describe, expect, test } from "bun:test";
import { Game } from "../../../src/game/game";
import { TileType } from "../../../src/map/tile";
import { TRUE_COLOUR } from "../../../src/terminal/colour";
import { foreseenFetch, loadsInReach, placesFor } from "../../../src/ui/preview/placing";
import { Speech } from "../../../src/ui/speech";
import { textOf } from "../../../src/ui/text";
import { Desk, type DeskOptions } from "../../support/desk";
import { deskAt } from "../../support/row";
import { type StageOptions, stage } from "../../support/stage";

const LOFT = `
  ################
  #..............#
  #.0..@...O.....#
  #..............#
  #.............>#
  ################`;
/** The stairs come out in a room of their own, from which the rest cannot be seen. */
const CELLAR = `
  ####################
  #.............#....#
  #...........a.+....#
  #.....r.......#....#
  #.............#...<#
  ####################`;

const loft = (top = LOFT, options: StageOptions = {}, look: DeskOptions = {}) =>
  new Desk(stage(top, { below: CELLAR, asleep: true, healthOf: { archer: 9 }, ...options }).game, look);
const prompt = (desk: Desk) => desk.session.picture().overlay.prompt?.map(textOf).join("\n") ?? "";
const mapOf = (screen: string) =>
  screen
    .split("\n")
    .slice(1, 7)
    .map((row) => row.slice(0, 20).trimEnd());
const hero = (desk: Desk) => desk.game.view().player.hero;
const queue = (desk: Desk) => desk.game.view().falling.map(({ kind }) => kind);

describe("fetch", () => {
  test("offers the best place first with its cost and outcome, and one Enter does just that", () => {
    const desk = loft().press("e");
    const [, turns] = /^Drop the boulder, .*: (\d+) turns, 1 of 3 wedges\.\nBelow: a rat dies/.exec(prompt(desk)) ?? [];
    expect(desk.turn).toBe(0);
    desk.press("enter");
    expect([desk.turn, hero(desk).wedges, queue(desk)]).toEqual([Number(turns), 2, ["boulder"]]);
  });

  test("Tab goes on to each other outcome, and to the hole", () => {
    const desk = loft().press("e");
    expect(prompt(desk.press("tab"))).toContain("an archer takes 6 of its 9 and runs");
    expect(prompt(desk.press("tab"))).toContain("4 east: 9 turns.");
  });

  test("asks which load only when there are several", () => {
    const desk = loft(LOFT.replace(".0..@", ".0.C@")).press("e");
    expect(prompt(desk)).toStartWith("Fetch what? Oil cask, 1 west (1 of 2).");
    expect(prompt(desk.press("tab", "enter"))).toStartWith("Drop the boulder");
  });

  test("the Enter that would have chosen among several does not waste the only one", () => {
    const desk = deskAt("#@0..O.# #......#").press("e", "enter");
    expect([desk.turn, prompt(desk)]).toEqual([0, expect.stringContaining("The boulder would hit nobody.")]);
    expect(queue(desk.press("enter"))).toEqual(["boulder"]);
  });

  test("a keeper comes before a crowd", () => {
    const below =
      "################\n#..............#\n#..rr......K...#\n#..............#\n#.............<#\n################";
    expect(prompt(loft(LOFT, { below }).press("e"))).toContain("Sexton takes");
  });

  test("it says when a pool will run down the hole that it opens", () => {
    const desk = loft(LOFT.replace("#.............>#", "#~~~~~~~~~....>#")).press("e");
    expect(prompt(desk)).toContain("water will run down too");
  });

  test("its key goes round drop, hang, set down and carry", () => {
    const desk = loft();
    const titles = Array.from({ length: 5 }, () => prompt(desk.press("e")).split(" ")[0]);
    expect(titles).toEqual(["Drop", "Hang", "Set", "Take", "Drop"]);
    expect(desk.press("e", "e", "e", "enter").screen).toContain("boulder in tow");
    expect(mapOf(desk.screen)[2]).toContain("●@");
  });

  test("a click on a load begins it, a click elsewhere shows that place, and a second one goes", () => {
    const desk = loft().click(2, 3).click(9, 3);
    expect([prompt(desk), desk.turn]).toEqual([expect.stringContaining("4 east: 9 turns."), 0]);
    expect(queue(desk.click(9, 3))).toEqual(["boulder"]);
  });

  test("a key stops it, and it resumes with the load in hand", () => {
    const desk = loft().press("e").after(1000, "enter");
    while (!hero(desk).load) desk.session.autoTravel.advance();
    expect(queue(desk.press("x"))).toEqual([]);
    expect(queue(desk.press("r"))).toEqual(["boulder"]);
  });

  test("its turns count the way round a sleeper", () => {
    const rows = ["#@....r...#", "#0........#", ...Array(3).fill("#.........#"), "#.......O.#", "#.........#"];
    const desk = deskAt(rows.join(" "), { asleep: true }).press("e");
    const turns = Number(/(\d+) turns/.exec(prompt(desk))?.[1]);
    expect([desk.press("enter", "enter").turn, queue(desk)]).toEqual([turns, ["boulder"]]);
    expect(desk.game.view().monsters[0].mind.awake).toBe(false);
  });

  test("it warns of a sleeper that it cannot go round", () => {
    expect(prompt(deskAt("#@0......O# #.....r...#", { asleep: true }).press("e"))).toContain("The way wakes the rat.");
  });

  test("in generated floors, each place offered is reached in the turns foretold", () => {
    let fetched = 0;
    for (let seed = 0; seed < 12; seed++) {
      const start = { zone: "barrow", depth: 0 } as const;
      const desk = new Desk(new Game({ seed: `fetch-${seed}`, wizard: true, noMonsters: true, start }));
      desk.press(...Array(25).fill("o"));
      for (let load = 0; load < 2; load++) {
        const { view } = desk.session;
        const [from] = loadsInReach(view);
        const [at] = from ? placesFor(view, from, "drop") : [];
        if (!at) break;
        const { turns } = foreseenFetch(view, { from, at, how: "drop" });
        desk.session.travel({ to: "fetch", from, at, how: "drop" });
        while (desk.session.autoTravel.isUnderWay) desk.session.autoTravel.advance();
        expect([seed, desk.turn - view.turn, queue(desk).length > view.falling.length]).toEqual([seed, turns, true]);
        fetched++;
      }
    }
    expect(fetched).toBeGreaterThan(2);
  }, 30_000);
});

describe("in a fight", () => {
  const fight = () => deskAt("#........# #C@....k.# #........#", { pack: ["hook"] });

  test("one key lifts what is beside the player and aims it, and Enter throws", () => {
    const desk = fight().press("v");
    expect([desk.turn, prompt(desk)]).toEqual([
      1,
      expect.stringMatching(/^Throw the oil cask.*\nThe skeleton takes 1/),
    ]);
    expect(hero(desk.press("enter")).load).toBeUndefined();
  });

  test("with full hands, a blow or the verb says what to press, and the strike key throws", () => {
    const desk = fight().press("v", "escape");
    expect(desk.press("a").lastMessage).toBe("Your hands are full. v throws the oil cask, and e sets it down.");
    expect(prompt(desk.press("f"))).toStartWith("Throw the oil cask");
  });

  test("with nobody in range, Enter wastes nothing, and standing waits for a throw", () => {
    const desk = deskAt("#.........# #Y@.O....k# #.........#").press("v", "enter");
    expect([hero(desk).load, prompt(desk)]).toEqual(["brazier", expect.stringMatching(/^Nothing worth the brazier/)]);
    expect(prompt(desk.press("z", "v"))).toContain("The skeleton is burning");
  });

  test("a wedge offers the hole first, and shuts it", () => {
    const desk = deskAt("#......# #.@O...# #......#").press("w");
    expect(prompt(desk)).toStartWith("Shut the hole into a trapdoor, east: 1 of 3 wedges.");
    expect(desk.press("l").game.view().map.typeAt({ x: 3, y: 2 })).toBe(TileType.Trapdoor);
  });
});

describe("a cord", () => {
  const below = (row: string) =>
    `################\n#..............#\n${row}\n#..............#\n#..............#\n################`;
  const hung = (row: string, options: StageOptions = {}) => {
    const desk = loft(LOFT, { below: below(row), healthOf: {}, ...options });
    desk.session.travel({ to: "fetch", from: { x: 2, y: 2 }, at: { x: 9, y: 2 }, how: "hang" });
    while (desk.session.autoTravel.isUnderWay) desk.session.autoTravel.advance();
    return desk.press(">", "enter");
  };

  test("is marked with the tiles under it, and its key alone pulls it", () => {
    const desk = hung("#...<.....a....#");
    expect(
      mapOf(desk.screen)
        .slice(1, 4)
        .map((row) => row.slice(8, 11)),
    ).toEqual(["┼┼┼", "┼¡a", "┼┼┼"]);
    expect(desk.screen).toContain("C pull: the archer takes");
    expect(new Speech().linesFor(desk.session.picture(), false)).toContain(
      "Hanging boulder, 5 east. Under it: archer.",
    );
    expect(desk.press("C").game.view().monsters).toEqual([]);
  });

  test("has the cost of the turn in its hint, since a lone one is pulled at once", () => {
    const desk = hung("#..k<.....a....#", { asleep: ["archer"] });
    expect(desk.screen).toMatch(/Enter take the stairs up.*C pull: would hit \(take 3\)/);
    expect(desk.press("l").screen).toMatch(/C pull: the archer .*\(take 3\)/);
    const { current } = desk.game.view().player.health;
    expect(desk.press("C").game.view().player.health.current).toBe(current - 3);
  });

  test("stays on the map out of sight, and its key says where it is", () => {
    const desk = hung("#....<.........#\n#..............#\n#######.########");
    desk.session.travel({ to: "tile", at: { x: 7, y: 4 } });
    while (desk.session.autoTravel.isUnderWay) desk.session.autoTravel.advance();
    expect(desk.press("n", "l", "l", "l").game.view().rigging).toEqual([]);
    expect(mapOf(desk.screen)[2][9]).toBe("¡");
    expect(desk.press("C").lastMessage).toBe("The cord is out of sight, 2 west 3 north. Go to its room.");
  });

  test("asks first if it would hit nobody, or the player", () => {
    expect(prompt(hung("#...<..........#").press("C"))).toStartWith("It would hit nobody.");
    expect(prompt(hung("#.......<......#").press("C"))).toStartWith("You are under it, and would take 6");
  });

  test("standing stops when a monster walks under it", () => {
    const desk = hung("#.....<......k.#", { asleep: [] }).press("z");
    expect(desk.lastMessage).toBe("You stop waiting: the skeleton is under the cord.");
  });
});

describe("shadows", () => {
  test.each([true, false])("are no letters, even with no colour (unicode: %p)", (unicode) => {
    const map = mapOf(loft(LOFT, {}, { colours: 0, unicode }).screen);
    const sign = unicode ? "¤" : "?";
    expect([map[2][12], map[3][6]]).toEqual([sign, sign]);
  });

  test("are described, with the monster's answer", () => {
    expect(prompt(loft().press("x", "n"))).toContain("Below: Rat 3/3, asleep. Runs from a crash.");
  });

  test("show an aimed drop: the footprint, the damage, the dead and where the rest end up", () => {
    const desk = loft().press("e");
    expect(mapOf(desk.screen).slice(2, 5).join().match(/[┼×]/g).sort().join("")).toMatch(/^×┼{5,8}$/);
    expect(mapOf(desk.screen)[3][6]).toBe("×");
    const { after } = desk
      .press("tab")
      .session.picture()
      .overlay.drop.changes.find(({ before }) => before.kind === "archer");
    expect([mapOf(desk.screen)[2][12], mapOf(desk.screen)[after.at.y][after.at.x]]).toEqual(["6", "a"]);
  });
});

test("a casket and its prize are drawn and described as one thing, and a drop says what becomes of it", () => {
  const casket = { under: { "*": "(" }, items: ["draught"] } as const;
  const here = deskAt("#@.*#", casket).press("tab");
  expect([mapOf(here.screen)[1], prompt(here)]).toEqual([
    "#@.£#",
    expect.stringMatching(/^Strongbox holding a potion/),
  ]);
  const aimed = (load: string) =>
    prompt(
      loft(LOFT.replace("0", load), { ...casket, below: CELLAR.replace("#...........a", "#........*..a") }).press("e"),
    );
  expect(aimed("0")).toContain("it frees a potion");
  expect(aimed("Y")).not.toContain("DESTROYS");
});

describe("a landing out of sight", () => {
  const arrive = (animation: boolean = true) =>
    loft(LOFT, {}, { preferences: { animation }, colours: TRUE_COLOUR }).press("e", "tab", "enter", ">", "enter");
  const screenAt = ({ session, renderer }: Desk, ms: number) => {
    const grid = renderer.draw(session.picture(), session.motion?.at(ms));
    return Array.from({ length: grid.height }, (_, y) => grid.line(y)).join("\n");
  };

  test("is shown out of the fog: the room, the blow, the answer; and it explores nothing", () => {
    const desk = arrive();
    const screens = Array.from({ length: 100 }, (_, frame) => screenAt(desk, 50 * frame));
    const when = (pattern: RegExp) => screens.findIndex((screen) => pattern.test(screen));
    expect(mapOf(screens[0]).slice(2, 4)).toEqual(["#...........a.+....#", "#.....r.......#....#"]);
    const order = [/archer 9\/9/, /archer 3\/9/, /The archer takes 6 and runs/].map(when);
    expect([order[0], order[1] > 0, order[2] >= order[1], when(/-6/)]).toEqual([0, true, true, order[1]]);
    expect(mapOf(screens.at(-1))[3]).toBe("              #....#");
  });

  test.each([
    [80, 24],
    [160, 48],
  ])("shows no forecast of the turn after it until it is over, at %ix%i", (columns, rows) => {
    const below = CELLAR.replace("#.....r.......#....#", "#.....r.......#...k#");
    const look = { preferences: { animation: true }, columns, rows, tiles: "narrow" } as const;
    const desk = loft(LOFT, { below, asleep: [] }, look).press("e", "tab", "enter", ">", "enter");
    const forecasts = [0, 9000].map((ms) =>
      [/Stay and take 3/, / 3 +3\b/].map((sign) => sign.test(screenAt(desk, ms))),
    );
    expect(forecasts).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  test("is skipped by a key, which is played, but not by the Enter that is still down", () => {
    const desk = arrive().after(30, "enter").after(30, "enter");
    expect(desk.session.motion?.isLanding).toBe(true);
    const { turn } = desk;
    expect([desk.press("h").turn, desk.session.motion?.isLanding]).toEqual([turn + 1, false]);
  });

  test("leaves its total in the top row for a few turns, with animation off too", () => {
    const desk = arrive(false);
    const totals = Array.from({ length: 8 }, () => desk.press(".").screen.split("\n")[0].includes("● 6 damage"));
    expect(totals).toEqual([true, true, true, true, true, false, false, false]);
  });
});

test("each monster shows its bite though the first would kill, and none does at the death", () => {
  const desk = deskAt("#.k.# #k@k# #.k.#", { health: 4, maxHealth: 20 });
  expect(desk.screen.match(/claws: 3/g)).toHaveLength(4);
  expect(desk.press(".", "enter").game.view().outcome?.result).toBe("died");
  expect(desk.screen).not.toContain("claws:");
});

describe("a fetch with a monster about", () => {
  const pool = { under: { e: "~" } };

  test("begins on the drop as ever, unless the load is in hand and the monster is coming", () => {
    expect(prompt(deskAt("#@0..O...e# #.........#", pool).press("e"))).toStartWith("Drop the boulder");
    expect(prompt(deskAt("#@C..O...e# #.........#", pool).press("v", "escape", "e"))).toStartWith("Drop the oil cask");
    const chased = deskAt("#C@.O....k# #.........#").press("v", "escape");
    expect(chased.screen).toContain("e set down the oil cask");
    expect(prompt(chased.press("e"))).toStartWith("Set the oil cask down");
  });

  test("goes round its reach, in the turns foretold", () => {
    const desk = deskAt("#....e....# #@C......O# #.........# #.........#", pool).press("e");
    const turns = Number(/: (\d+) turns\.\n/.exec(prompt(desk))?.[1]);
    expect([desk.press("enter", "enter").turn, queue(desk)]).toEqual([turns, ["oil cask"]]);
  });

  test("says when it will stop, if there is no way round", () => {
    const desk = deskAt("#....e....# #@C......O#", pool).press("e");
    const turns = Number(/It will stop after (\d+) turns?, or the eel bites\./.exec(prompt(desk))?.[1]);
    expect([desk.press("enter", "enter").turn, queue(desk)]).toEqual([turns, []]);
  });
});

test("in one-cell tiles, looking shows each monster below as its own letter, unless one is here", () => {
  expect(mapOf(loft().press("x").screen)[3][6]).toBe("r");
  expect(mapOf(loft(LOFT.replace(".O...", ".O..r")).press("x").screen)[3][6]).toBe("¤");
});
