import { describe, expect, test } from "bun:test";
import { PLACE_IDS, PLACES, type PlaceId } from "../../src/content/places";
import { RELIC_IDS, RELICS } from "../../src/content/relics";
import { knownPlaces } from "../../src/game/places";
import { predict } from "../../src/game/predict";
import { TileType } from "../../src/map/tile";
import { underfoot } from "../../src/ui/advice/hints";
import { describe as look } from "../../src/ui/preview/describe";
import { SURVEYS } from "../../src/ui/preview/surveys";
import { textOf } from "../../src/ui/text";
import { Desk } from "../support/desk";
import { resume } from "../support/resume";
import { stage } from "../support/stage";
import { type Visit, visit } from "../support/wayside";

const pack = (...slots: [string, number][]) => slots.map(([kind, count]) => ({ kind, count })) as Visit["pack"];
const FULL = pack(["draught", 3], ["oil", 1], ["gas", 1], ["poppy", 1], ["fury", 1], ["javelin", 1]);
/** Can pay any price, and gains by any healer. */
const RICH: Visit = { health: 9, weapon: "axe", relics: ["chalice", "horn"], pack: pack(["draught", 2], ["sling", 1]) };

const westOf = ({ x, y }) => ({ x: x - 1, y });
const healthAfter = (id: PlaceId, options: Visit) => visit(id, options).play("enter").player.health;

describe("healers", () => {
  test("leechPool heals all, for 5 of the most", () => {
    expect(healthAfter("leechPool", { health: 1, pack: [] })).toEqual({ current: 15, max: 15 });
    expect(visit("leechPool", { health: 15 }).refusal("enter")).toBe("noBetter");
  });

  test("bonesetter heals 10, for 3 of the most", () => {
    expect(healthAfter("bonesetter", { health: 4, pack: [] })).toEqual({ current: 14, max: 17 });
    expect(healthAfter("bonesetter", { health: 4, relics: ["chalice"] })).toEqual({ current: 16, max: 17 });
  });

  test("hermit heals all, for the last tool, spent or not", () => {
    const game = visit("hermit", { health: 4, pack: pack(["hook", 1], ["sling", 0], ["bomb", 1]) }).play("enter");
    expect([game.wounds, game.player.hero.pack]).toEqual([0, pack(["hook", 1], ["bomb", 1])]);
    expect(visit("hermit", { health: 4, pack: [] }).refusal("enter")).toBe("noTool");
    expect(visit("hermit", { health: 4, pack: pack(["hook", 1]) }).refusal("enter")).toBe("noTool");
    expect(visit("hermit", { pack: pack(["sling", 1]) }).refusal("enter")).toBe("noBetter");
  });
});

describe("bargains", () => {
  test("gallows gives a relic for 6 health, now and at most, and never kills", () => {
    const game = visit("gallows", { health: 7 }).play("enter");
    expect([game.player.health, game.player.hero.relics]).toEqual([{ current: 1, max: 14 }, [game.site.wares[0]]]);
    expect(visit("gallows", { health: 6 }).refusal("enter")).toBe("tooWeak");
  });

  test("tinker gives a tool for 2 draughts, into the slot that they leave", () => {
    const game = visit("tinker", { pack: FULL?.with(0, { kind: "draught", count: 2 }) }).play("enter");
    expect([game.carried("draught"), game.player.hero.pack.at(-1)?.kind]).toEqual([0, game.site.wares[0]]);
    expect(visit("tinker", { pack: FULL }).refusal("enter")).toBe("noRoom");
    expect(visit("tinker", { pack: pack(["draught", 1]) }).refusal("enter")).toBe("fewDraughts");
  });

  test("forge gives a weapon for 4 health, and the old one is put down", () => {
    const game = visit("forge").play("enter");
    expect([game.wounds, game.player.hero.weapon, game.all("sword").length]).toEqual([4, game.site.wares[0], 1]);
  });

  test("cairn keeps a found weapon, for 5 more health and the first weapon back", () => {
    const game = visit("cairn", { weapon: "axe", health: 10 }).play("enter");
    expect([game.player.health, game.player.hero.weapon, game.all("axe")]).toEqual([
      { current: 15, max: 25 },
      "sword",
      [],
    ]);
    expect(visit("cairn").refusal("enter")).toBe("plainWeapon");
  });

  test("magpie trades the newest relic for one that the player lacks", () => {
    const [first, second, third] = visit("magpie").site.wares as typeof RELIC_IDS;
    expect(visit("magpie", { relics: [first, second] }).play("enter").player.hero.relics).toEqual([first, third]);
    expect(visit("magpie").refusal("enter")).toBe("noRelic");
  });

  test("powderStore gives 3 bombs for a tool", () => {
    const game = visit("powderStore", { pack: pack(["bomb", 1], ["sling", 1]) }).play("enter");
    expect(game.player.hero.pack).toEqual(pack(["bomb", 4]));
  });

  test("stones give 7 more health for 2 draughts", () => {
    const game = visit("stones", { health: 10, pack: pack(["draught", 3]) }).play("enter");
    expect([game.player.health, game.carried("draught")]).toEqual([{ current: 17, max: 27 }, 1]);
  });
});

describe("the fights of older runs", () => {
  test.each([
    ["paddock", "bull jackal jackal", 1, 3],
    ["graves", "skeleton skeleton wight", 1, 3],
    ["weir", "angler leech toad", 0, 5],
    ["tollhouse", "archer brute jackal jackal", 0, 5],
    ["idol", "golem heaver urchin urchin wight", 1, 3],
  ] as const)("%s names its guards, and once none is near gives its prize free", (id, guards, relics, draughts) => {
    const held = visit(id, { guard: "jackal" });
    const named = knownPlaces(held.view).find((place) => place.id === id)?.guards;
    expect(named?.toSorted().join(" ")).toBe(guards);
    expect(held.refusal("enter")).toBe("watched");
    const won = visit(id).play("enter");
    const { hero } = won.player;
    expect([won.wounds, hero.relics.length, won.carried("draught")]).toEqual([0, relics, draughts]);
    expect([hero.weapon, ...hero.relics, ...hero.pack.map(({ kind }) => kind)]).toContain(won.site.wares[0]);
  });
});

describe.each([...PLACE_IDS])("the offer of %s", (id) => {
  test("comes out as its terms and its preview say, once", () => {
    const game = visit(id, RICH);
    const terms = knownPlaces(game.view).find((place) => place.id === id);
    const preview = predict(game.view, { type: "interact" });
    game.play("enter");
    expect(game.player.health).toEqual(terms?.health);
    expect(preview.ok && preview.after.player).toEqual(game.player);
    expect(knownPlaces(game.view).map((place) => place.id)).not.toContain(id);
    game.game.step({ type: "interact" });
    expect([game.player.health, game.view.map.typeAt(game.site)]).toEqual([terms?.health, TileType.Rubble]);
  });

  test("fits the hint row whole, and its sign fits the log", () => {
    const game = visit(id, RICH);
    expect(new Desk(game.game).screen.split("\n").at(-1)).toContain(`Enter ${underfoot(game.view)}`);
    const desk = new Desk(visit(id, { ...RICH, from: westOf }).game).press("l");
    expect(desk.screen).toContain(`${PLACES[id].name}, `);
  });
});

describe("the terms", () => {
  test("are the same on the sign, under the cursor, aloud, in the hint and in the log", () => {
    const { game, site } = visit("gallows", { health: 12, from: westOf });
    const relic = RELICS[site.wares[0] as (typeof RELIC_IDS)[number]];
    const deal = `pay 6 HP and 6 max HP for the ${relic.name}`;
    const terms = `${deal} (you'd have 6/14). ${relic.about}`;
    expect(new Desk(game).press("l").lastMessage).toContain(terms);
    for (const at of [site, site.sign]) expect(look(game.view(), at).map(textOf).join(" ")).toContain(terms);
    expect(SURVEYS.listItems(game.view()).join(" ")).toContain(terms);
    const there = visit("gallows", { health: 12 });
    expect(underfoot(there.view)).toBe(`${deal} (you'd have 6/14)`);
    expect(new Desk(there.game).press("enter").lastMessage).toBe(`You ${deal}.`);
    expect(look(there.view, site.sign).map(textOf).join(" ")).toContain("You have taken its offer.");
  });

  test("stay in the sidebar and the atlas until they are taken, and make way for a fight", () => {
    const desk = new Desk(visit("stones").game);
    expect(desk.screen).toMatch(/\$ Thirsty Stones.*\n.* pay 2 potions for 7.*\n.* max HP/);
    expect(desk.press("m").screen).toContain("Thirsty Stones. Pay 2 potions for 7 max HP.");
    expect(desk.press("escape", "enter").screen).not.toContain("Thirsty Stones");
    expect(desk.press("m").screen).not.toContain("Thirsty Stones");
    expect(new Desk(visit("stones", { guard: "jackal" }).game).screen).not.toMatch(/\$ Thirsty Stones/);
  });

  test("that cannot be met say why, and cost no turn", () => {
    const { game, view } = visit("stones", { pack: [] });
    expect(SURVEYS.listItems(view).join(" ")).toContain("pay 2 potions for 7 max HP. You have too few potions.");
    const desk = new Desk(game).press("enter");
    expect([underfoot(view), desk.lastMessage, desk.turn]).toEqual([undefined, "You have too few potions.", 0]);
  });

  test("are not accepted by an Enter typed ahead, but by one that is meant", () => {
    const desk = new Desk(visit("stones").game).queue(".", "enter");
    expect([desk.game.view().player.health.max, desk.lastMessage]).toEqual([20, expect.stringContaining("hold back")]);
    expect(desk.press("enter").game.view().player.health.max).toBe(27);
  });

  test("are not accepted by the Enter that began the walk there, still held", () => {
    const { game, site } = visit("stones", { from: ({ x, y }) => ({ x: x - 2, y }) });
    const desk = new Desk(game).press("x", "l", "l").press("enter");
    for (const gap of [500, 33, 33]) desk.after(gap, "enter");
    expect(game.view().player).toMatchObject({ position: { x: site.x, y: site.y }, health: { max: 20 } });
  });
});

test("a resumed run still has its offers", async () => {
  await using program = await resume(visit("leechPool", { health: 4 }).game);
  await program.waitFor("$ Leech Pool");
}, 120_000);

test("an altar still offers three to a player who has all of its own relics from elsewhere, and none that needs anything", () => {
  const game = stage("#####\n#.@.#\n#####", { under: { "@": "_" }, relics: RELIC_IDS.slice(0, 5) });
  expect(game.view.offer).toEqual(["fork", "chalice", "satchel"]);
});
