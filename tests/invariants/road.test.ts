import { expect, test } from "bun:test";
import { PLACE_IDS, PLACES } from "../../src/content/places";
import { STANDARD_RULES } from "../../src/content/ruleset";
import { zonesOfKind } from "../../src/content/zones";
import { Game } from "../../src/game/game";
import { knownPlaces } from "../../src/game/places";
import { distance, type Point } from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import { termsOf } from "../../src/systems/places";
import { growOutdoors } from "../../src/world/outdoors";
import { Desk } from "../support/desk";
import { EIGHT_WAYS, FOUR_WAYS, indexOf, safe, stepsFrom } from "../support/walking";
import { visit } from "../support/wayside";

const WORLDS = Number(process.env.WORLDS ?? 200);
const TIMEOUT = 60_000 + WORLDS * 100;
const seeds = (count: number) => Array.from({ length: count }, (_, index) => `road-${index}`);
const PAVED = [TileType.Road, TileType.Sign, TileType.Trail, TileType.Entrance, TileType.Gate];

test(
  "every world has a safe road, a fight, a healer whom anyone can pay, and one or two places to a land",
  () => {
    const faults: string[] = [];
    const met = new Set<string>();
    const pauper = {
      health: { current: 4, max: 20 },
      hero: { weapon: "sword", pack: [], relics: [], seals: [] },
    } as const;
    for (const seed of seeds(WORLDS)) {
      const lands = zonesOfKind("overworld").map((id) => growOutdoors(seed, id));
      for (const [index, { map, entry, monsters, ways, places = [] }] of lands.entries()) {
        const road = map.find(...PAVED);
        const byRoad = stepsFrom(map, entry, EIGHT_WAYS, (type) => PAVED.includes(type));
        const onFoot = stepsFrom(map, entry, FOUR_WAYS, safe);
        const checks = {
          "monsters keep off the road": monsters.every((each) => road.every((tile) => distance(each, tile) > 6)),
          "monsters are guards": monsters.every(({ guard }) => guard),
          "the road joins every way and sign": road.every((tile) => byRoad[indexOf(tile)] >= 0),
          "no way is far": ways.every((way) => PAVED.includes(map.typeAt(way)) && byRoad[indexOf(way)] <= 41),
          "one or two places": [1, 2].includes(places.length) && map.find(TileType.Wayside).length === places.length,
          "each is signed": places.every(({ sign }) => map.typeAt(sign) === TileType.Sign),
          "each can be walked to": places.every((site) => onFoot[indexOf(site)] >= 0),
          "only a fight is guarded": places.every(
            (site) => monsters.some((each) => distance(each, site) <= 8) === (PLACES[site.id].sort === "fight"),
          ),
        };
        for (const [rule, holds] of Object.entries(checks)) if (!holds) faults.push(`${seed} ${index}: ${rule}`);
      }
      const ids = lands.flatMap(({ places = [] }) => places.map(({ id }) => id));
      for (const id of ids) met.add(id);
      const cures = (lands[1].places ?? []).map((site) => termsOf(site, pauper, STANDARD_RULES));
      if (!cures.some(({ refusal, health }) => !refusal && health.current >= 14)) faults.push(`${seed}: no healer`);
      if (!ids.some((id) => PLACES[id].sort === "fight")) faults.push(`${seed}: no fight`);
      if (new Set(ids).size < ids.length) faults.push(`${seed}: a place twice`);
    }
    expect(faults).toEqual([]);
    expect([...met].sort()).toEqual(PLACE_IDS.toSorted());
  },
  TIMEOUT,
);

test(
  "from the start to the Foundry's gate is one trip, which stops only at trails, wakes nothing and reads every sign",
  () => {
    for (const seed of seeds(WORLDS / 8)) {
      const desk = new Desk(new Game({ seed }));
      const { game, session } = desk;
      const stops: TileType[] = [];
      session.travel({ to: "place", place: { zone: "boss", depth: 0 } });
      while (session.autoTravel.isUnderWay) session.autoTravel.advance();
      for (let leg = 0; leg < 3; leg++) {
        const view = game.view();
        stops.push(view.map.typeAt(view.player.position));
        const said = session.journal.messages.map(({ text }) => text).join(" ");
        const names = game.currentZone.floors[0].places?.map(({ id }) => PLACES[id].name);
        expect(knownPlaces(view).map(({ row }) => row.name)).toEqual(names);
        for (const name of names ?? []) expect(said).toContain(`${name}, `);
        if (leg < 2) desk.press("enter");
      }
      const awake = game.snapshot().floors.flatMap(({ entities }) => entities.filter(({ mind }) => mind?.awake));
      expect([seed, stops, awake]).toEqual([seed, [TileType.Trail, TileType.Trail, TileType.Gate], []]);
      expect([seed, desk.turn]).toEqual([seed, 3 * 41 + 2]);
    }
  },
  TIMEOUT,
);

test("a place is unknown until it or its sign is seen", () => {
  for (const seed of seeds(20)) {
    const game = new Game({ seed });
    const seen = ({ x, y }: Point) => game.view().map.isExplored({ x, y });
    const found = game.currentZone.floors[0].places?.filter((site) => seen(site) || seen(site.sign));
    expect(knownPlaces(game.view()).map(({ id }) => id)).toEqual(found?.map(({ id }) => id));
    expect(knownPlaces(game.view()).filter(({ at }) => at.x > 30)).toEqual([]);
  }
});
test.each(PLACE_IDS.filter((id) => PLACES[id].sort === "fight"))(
  "the guards of %s, hurt and left, neither come for a player on the road nor stop a trip along it",
  (id) => {
    for (let world = 0; world < 4; world++) {
      const { game: asleep, site } = visit(id, { guarded: true, world, from: ({ sign }) => sign });
      const run = asleep.snapshot();
      const entities = run.floors[0].entities.map((thing) =>
        thing.mind ? { ...thing, mind: { ...thing.mind, awake: true }, health: { current: 1, max: 9 } } : thing,
      );
      const desk = new Desk(new Game({ ...run, floors: [{ ...run.floors[0], entities }] }));
      const { game, session } = desk;
      const posts = () => game.snapshot().floors[0].entities.flatMap(({ mind, position }) => (mind ? position : []));
      const before = posts();
      for (let turn = 0; turn < 12; turn++) game.step({ type: "wait" });
      expect(posts()).toEqual(before);
      const ends = game
        .view()
        .map.find(TileType.Road)
        .toSorted((a, b) => a.x - b.x);
      for (const at of [ends[0], ends.at(-1) ?? site.sign]) {
        session.travel({ to: "tile", at });
        while (session.autoTravel.isUnderWay) session.autoTravel.advance();
        expect([world, game.view().player.position, game.view().player.health.current]).toEqual([world, at, 20]);
      }
    }
  },
);
