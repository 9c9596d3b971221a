import { describe, expect, test } from "bun:test";
import { OMEN_IDS, OMENS, type OmenId, underOmens } from "../../src/content/omens";
import { STANDARD_RULES } from "../../src/content/ruleset";
import { Game } from "../../src/game/game";
import { omensOf, rulesFor } from "../../src/game/rules";
import { distance, pointsOf, squareAround } from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import { monstersIn } from "../../src/world/populate";
import type { TrapSite } from "../../src/world/trap-site";
import { Desk } from "../support/desk";
import { furnished, land, loadsOn } from "../support/sites";
import { type StageOptions, stage } from "../support/stage";

const worlds = new Map<string, ReturnType<typeof furnished>>();

/** One seed's world, under an omen or under none. */
function under(omen?: OmenId, seed: string = "omens") {
  const key = `${seed} ${omen}`;
  if (!worlds.has(key)) worlds.set(key, furnished(seed, underOmens(STANDARD_RULES, omen ? [omen] : [])));
  return worlds.get(key);
}

/** The share of the sites for which something is true: without the omen, and with it. */
function shares(omen: OmenId, holds: (site: TrapSite) => boolean): { without: number; within: number } {
  const [without, within] = [undefined, omen].map((each) => {
    const sites = ["omens", "portents"].flatMap((seed) => under(each, seed).sites);
    const reached = sites.filter(({ uppers }) => uppers.length > 0);
    return reached.filter(holds).length / reached.length;
  });
  return { without, within };
}

function expectToBecomeUsual(omen: OmenId, holds: (site: TrapSite) => boolean): void {
  const { without, within } = shares(omen, holds);
  expect(within).toBeGreaterThan(Math.max(0.55, without + 0.25));
}

const countNear = (map, { anchors }: TrapSite, type: TileType) =>
  pointsOf(squareAround(anchors.mark, 3)).filter((tile) => map.typeAt(tile) === type).length;
const isScattered = ({ floor, room, anchors }: TrapSite) =>
  monstersIn(floor, room).filter((each) => each.tier === 0 && distance(each, anchors.mark) <= 2).length === 1;

/** Drops a load from the west into the hole over (5, 2), and takes the stairs. */
function dropped(omen: OmenId | undefined, load: string, row: string, options: StageOptions = {}) {
  const below = ["#################", "#.........#.....#", `#${row}#....<#`, "#.........+.....#", "#################"];
  return stage(`###########\n#.........#\n#..${load}@O....#\n#.........#\n###########`, {
    below: below.join("\n"),
    under: { "@": ">" },
    asleep: true,
    patches: omen ? [OMENS[omen].patch(STANDARD_RULES)] : [],
    ...options,
  }).play("lift west", "put east", "enter");
}

describe("each omen", () => {
  test("thin-floors: cracks lie over the sites, and wedges are short", () => {
    expectToBecomeUsual("thin-floors", (site) => countNear(site.uppers[0].map, site, TileType.Cracked) >= 4);
    expect(rulesFor({ seed: "any" }, ["thin-floors"]).numbers.wedges).toBe(1);
  });

  test("false-floors: trapdoors lie over the sites", () => {
    expectToBecomeUsual("false-floors", (site) => countNear(site.uppers[0].map, site, TileType.Trapdoor) > 0);
  });

  test("rising-water: fire on the mark does nothing, and no minor dungeon has a cask", () => {
    expectToBecomeUsual("rising-water", (site) => land(site, [{ ...site.anchors.mark, load: "brazier" }]).damage === 0);
    const minors = under("rising-water").floors.filter(({ zone }) => zone.kind === "minor");
    expect(minors.flatMap(loadsOn).filter(({ load }) => load === "oil cask")).toEqual([]);
  });

  test("drought: the sleepers lie in grass, and no site but the Naiad's has a pool", () => {
    expectToBecomeUsual("drought", (site) => countNear(site.floor.map, site, TileType.Grass) >= 8);
    const wet = under("drought").sites.filter((site) => countNear(site.floor.map, site, TileType.Water) > 2);
    expect(wet.filter(({ parts }) => parts[0] !== "spring")).toEqual([]);
  });

  test("hard-frost: most prizes are in ice", () => {
    expectToBecomeUsual("hard-frost", ({ floor, anchors }) => floor.map.typeAt(anchors.prize) === TileType.IceBlock);
  });

  test("restless-dead: a boulder leaves bones, and fire does not", () => {
    const bonesAfter = (omen: OmenId | undefined, load: string) => {
      const game = dropped(omen, load, "....r....", { healthOf: { rat: 1 } }).wait(1);
      return [game.all("rat").length, game.all("bones").length];
    };
    expect([bonesAfter(undefined, "0"), bonesAfter("restless-dead", "0"), bonesAfter("restless-dead", "Y")]).toEqual([
      [0, 0],
      [0, 1],
      [0, 0],
    ]);
  });

  test("restless-dead: a death in the Sexton's room leaves one heap of bones, not two", () => {
    const game = dropped("restless-dead", "0", "....r...1", { legend: { 1: "sexton" }, healthOf: { rat: 1 } });
    expect(game.all("bones").length).toBe(1);
  });

  test("famine: they lie apart, and even a skeleton runs to bait", () => {
    expectToBecomeUsual("famine", isScattered);
    expect([undefined, "famine"].map((omen) => dropped(omen, "1", "k........").at("skeleton").x)).toEqual([1, 5]);
    const fed = under("famine").floors.filter((floor) => loadsOn(floor).some(({ load }) => load === "bait"));
    expect(fed.length).toBeGreaterThan(under("famine").floors.length / 2);
  });

  test("idle-curiosity: they lie apart, and an archer comes to a crash that it would have run from", () => {
    expectToBecomeUsual("idle-curiosity", isScattered);
    expect([undefined, "idle-curiosity"].map((omen) => dropped(omen, "0", "..a......").at("archer").x)).toEqual([1, 5]);
  });

  test("no-chains: none is generated, and a rope hangs none", () => {
    const chains = (omen?: OmenId) => under(omen).floors.flatMap(({ map }) => map.find(TileType.Chain)).length;
    expect([chains() > 0, chains("no-chains")]).toEqual([true, 0]);
    const hangs = (omens: OmenId[]) =>
      rulesFor({ seed: "any" }, omens).gear.rope.effects.some((each) => each.do === "hang");
    expect([hangs([]), hangs(["no-chains"])]).toEqual([true, false]);
  });

  test("rotten-timbers: a prop stands among the sleepers, with stone on top", () => {
    const isLoaded = ({ floor, uppers: [upper], anchors }: TrapSite) =>
      floor.map
        .find(TileType.Prop)
        .some(
          (prop) =>
            distance(prop, anchors.mark) <= 2 && upper.map.find(TileType.Pillar).some((at) => distance(at, prop) <= 1),
        );
    expectToBecomeUsual("rotten-timbers", isLoaded);
  });
});

test("a seed has one or two omens, never about the same thing, and each omen comes", () => {
  const dealt = Array.from({ length: 200 }, (_, index) => omensOf(`sky-${index}`));
  expect(new Set(dealt.map(({ length }) => length))).toEqual(new Set([1, 2]));
  expect(dealt.filter(([one, other]) => other && OMENS[one].concerns === OMENS[other].concerns)).toEqual([]);
  expect(new Set(dealt.flat())).toEqual(new Set(OMEN_IDS));
});

test("a run keeps the omens that it began with, and one without a plan has none", () => {
  const game = new Game({ seed: "kept" }, rulesFor({ seed: "kept" }, ["thin-floors"]));
  expect(omensOf("kept")).not.toEqual(["thin-floors"]);
  expect(new Game(game.snapshot()).rules.omens).toEqual(["thin-floors"]);
  expect(new Game({ ...game.snapshot(), plan: undefined }).rules.omens).toEqual([]);
  expect(new Game({ seed: "kept" }).view().plan.omens).toEqual(omensOf("kept"));
});

test.each(OMEN_IDS)("%s is told on the first screen, and in full on being pointed at", (id) => {
  const desk = new Desk(new Game({ seed: "told" }, rulesFor({ seed: "told" }, [id])));
  for (const words of [`Rule: ${OMENS[id].name}`, OMENS[id].brief]) expect(desk.screen).toContain(words);
  const y = desk.screen.split("\n").findIndex((row) => row.includes("Rule: "));
  desk.read(1000, [{ kind: "mouse", action: "move", x: 60, y }]);
  expect(desk.screen.replace(/\s+/g, " ")).toContain(OMENS[id].about);
});
