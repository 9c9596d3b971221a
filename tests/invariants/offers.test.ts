// No relic is offered where it can do nothing.

import { beforeAll, expect, test } from "bun:test";
import { MONSTERS } from "../../src/content/monsters";
import { rulesFor } from "../../src/game/rules";
import { TileType } from "../../src/map/tile";
import { generateWorld } from "../../src/world/generate";
import type { DugFloor } from "../../src/world/zone";

const WORLDS = Number(process.env.WORLDS ?? 20);

const has = (floor: DugFloor, type: TileType) => floor.map.find(type).length > 0;
const met = ({ monsters }: DugFloor) => monsters.filter(({ tier, kind }) => tier === 0 && !MONSTERS[kind].boss);

/** Whether a floor gives a relic work. */
const WORK = {
  storm: (floor) => has(floor, TileType.WaterButt),
  tooth: (floor) => met(floor).some(({ kind }) => MONSTERS[kind].traits?.includes("hungry")),
  slippers: (floor) => met(floor).some(({ awake }) => !awake),
  saltpetre: (floor) =>
    has(floor, TileType.Brazier) ||
    met(floor).some(({ kind }) => ["imp", "salamander", "stoker"].includes(kind)) ||
    floor.items.some(({ kind }) => kind === "firepot"),
};

function offersOn({ relics, places = [] }: DugFloor) {
  return [...relics, ...places.flatMap(({ wares }) => wares)];
}

/** Each floor that offers relics, and the floors beneath it on one way down. */
const descents: { name: string; offers: string[]; below: DugFloor[] }[] = [];

beforeAll(
  () => {
    for (let index = 1; index <= WORLDS; index++) {
      const seed = `offers-${index}`;
      const { plan, zones } = generateWorld(seed, rulesFor({ seed }));
      const routes = plan.layers.reduce(
        (sofar, layer) => sofar.flatMap((ids) => layer.map(({ id }) => [...ids, id])),
        [[]],
      );
      for (const route of routes) {
        const floors = route.flatMap((id) => zones.find((zone) => zone.id === id).floors);
        for (const [place, floor] of floors.entries())
          descents.push({ name: `${seed} ${route} ${place}`, offers: offersOn(floor), below: floors.slice(place + 1) });
      }
    }
  },
  30_000 + WORLDS * 2_000,
);

test.each(Object.keys(WORK))("%s is offered only over floors that give it work, by any route", (relic) => {
  const offered = descents.filter(({ offers }) => offers.includes(relic));
  expect(offered.length).toBeGreaterThan(0);
  expect(offered.filter(({ below }) => !below.some(WORK[relic])).map(({ name }) => name)).toEqual([]);
});

test("every offer has two floors of monsters beneath it, for the relics that are about falls", () => {
  const isFit = ({ below }) => below.filter((floor) => met(floor).length > 0).length >= 2;
  expect(descents.filter((each) => each.offers.length > 0 && !isFit(each)).map(({ name }) => name)).toEqual([]);
});

test("where the oil is spoilt, no relic that spills it is offered", () => {
  const picks = (omens: string[]) => {
    const rules = rulesFor({ seed: "spoilt" }, omens);
    const floors = generateWorld("spoilt", rules).zones.flatMap((zone) => zone.floors);
    return ["oilskin", "tallow"].map((id) => floors.some((floor) => offersOn(floor).includes(id)));
  };
  expect([picks([]), picks(["rising-water"])]).toEqual([
    [true, true],
    [false, false],
  ]);
});
