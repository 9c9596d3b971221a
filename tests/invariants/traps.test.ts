import { beforeAll, expect, test } from "bun:test";
import { Trip } from "../../src/auto/trip";
import { LOAD_TERRAINS } from "../../src/content/loads";
import { SAFE_GROUND } from "../../src/content/terrain";
import { candidateCommands } from "../../src/game/candidates";
import { Game } from "../../src/game/game";
import { restoreFloor, snapshotFloor } from "../../src/game/snapshot";
import { distance, pointsOf, thingAt } from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import { Stream } from "../../src/random/stream";
import { wouldBlock } from "../../src/world/furnish";
import { brawl, randomCommand } from "../support/random-play";
import { forecastFault } from "./forecast-rules";
import { momentOf, PLAY_RULES } from "./play-rules";

/** For a long soak: `WORKSHOPS=1000 bun test tests/invariants/traps`. */
const WORKSHOPS = Number(process.env.WORKSHOPS ?? 16);
const COMMANDS = 260;
const HANDIWORK = ["lift", "put", "hang", "wedge", "throw", "pull"];

/** A brawl on a floor that is all explored, and strewn with loads. */
function workshop(seed, stream) {
  const snapshot = brawl(seed).snapshot();
  const floors = snapshot.floors.map((stored) => {
    const player = stored.entities.find(({ hero }) => hero);
    if (!player) return stored;
    const floor = restoreFloor({ ...stored, remembered: stored.tiles });
    for (const at of stream.shuffled(floor.rooms.flatMap(pointsOf)).slice(0, 14)) {
      const isFree = floor.map.is(at, SAFE_GROUND) && !thingAt(stored.entities, at) && !floor.arena;
      if (isFree && !wouldBlock(floor.map, at, TileType.Boulder)) floor.map.set(at, stream.pick(LOAD_TERRAINS));
    }
    const things = stored.entities.map((each) => (each.hero ? { ...each, hero: { ...each.hero, wedges: 20 } } : each));
    const strewn = snapshotFloor(stored.zone, floor, things);
    return { ...strewn, remembered: strewn.tiles };
  });
  return new Game({ ...snapshot, floors });
}

function errand(view, stream) {
  const { map, floor, player } = view;
  const nearest = (tiles) => tiles.toSorted((a, b) => distance(a, player.position) - distance(b, player.position));
  const holes = map.find(TileType.Hole, TileType.Chain);
  const spots = nearest([...holes, ...stream.shuffled((floor.hollows ?? []).flatMap(pointsOf)).slice(0, 3)]);
  const [from] = nearest(map.find(...LOAD_TERRAINS));
  if (spots.length > 0 && (from || player.hero.load) && stream.chance(view.falling.length < 5 ? 0.9 : 0.2)) {
    const how = stream.pick(["drop", "drop", "drop", "hang", "set"]);
    return { to: "fetch", from: player.hero.load ? undefined : from, at: stream.pick(spots.slice(0, 3)), how };
  }
  return { to: stream.chance(0.7) ? "down" : "up" };
}

/** Runs errands between floors, and does whatever its hands can whenever one is stopped. */
function* builder(game, stream) {
  while (true) {
    const trip = new Trip(errand(game.view(), stream), game.view());
    let next = trip.next(game.view());
    for (; "type" in next; next = trip.next(game.view())) yield next;
    if (next.why === "arrived") yield { type: "interact" };
    for (let count = stream.between(1, 3); count > 0; count--) {
      const choices = candidateCommands(game.view());
      const type = stream.pick([...HANDIWORK, "pull", "jump"]);
      const fitting = choices.filter((each) => each.type === type);
      yield fitting.length > 0 ? stream.pick(fitting) : randomCommand(game.view(), stream);
    }
  }
}

function loadsIn({ floors, falling }) {
  const things = [...floors.flatMap(({ entities }) => entities), ...falling];
  const standing = floors.flatMap((floor) => restoreFloor(floor).map.find(...LOAD_TERRAINS));
  const moving = things.filter(
    ({ weight, hero, held }) => (held !== "towed" && weight && !weight.includes("ing ")) || hero?.load,
  );
  return standing.length + moving.filter(({ weight }) => !["slab", "note", "chain", "cave-in"].includes(weight)).length;
}

const RULES = {
  ...PLAY_RULES,
  "handiwork makes no load": ({ before, after, command, events }) =>
    !HANDIWORK.includes(command.type) ||
    events.some(({ type }) => type === "struck" || type === "died") ||
    loadsIn(after.state) <= loadsIn(before.state),
  "only a floor's first visit brings wedges": ({ before, after }) =>
    after.view.player.hero.wedges <= before.view.player.hero.wedges ||
    after.view.player.hero.relics.length > 0 ||
    !before.state.floors.some(
      ({ zone, depth, roomsEntered }) =>
        zone === after.here.zone && depth === after.here.depth && roomsEntered.length > 0,
    ),
  "what is dragged is beside the player, and only that": ({ after: { here, view } }) => {
    const { hero, position } = view.player;
    const towed = here.entities.filter(({ held }) => held === "towed");
    const drags = hero.load !== undefined && view.rules.loads[hero.load].heavy;
    return (
      view.outcome ||
      (towed.length === (drags ? 1 : 0) && towed.every((each) => distance(each.position, position) === 1))
    );
  },
  "every thing that lands is shown in its room, and each room has its total": ({ events }) => {
    const count = (wanted) => events.filter(({ type }) => type === wanted).length;
    const told = events.reduce((sum, { type, landed }) => sum + (type === "aftermath" ? landed : 0), 0);
    return count("landing") === count("aftermath") && (count("tugged") > 0 || told === count("landed"));
  },
};

const breaches = [];
const met = new Set();

beforeAll(
  () => {
    for (let index = 0; index < WORKSHOPS; index++) {
      const seed = `workshop-${index}`;
      const stream = new Stream(seed, "commands");
      const game = workshop(seed, stream);
      let [before, earlier, count] = [momentOf(game), [], 0];
      for (const command of builder(game, stream)) {
        if (count++ === COMMANDS || game.run.outcome) break;
        const fault = forecastFault(game, command);
        if (fault && fault !== "unsure") breaches.push(`${seed}, command ${count}: ${fault}`);
        const result = game.step(command);
        if (!result.ok) continue;
        const turn = { earlier, before, command, events: result.events, after: momentOf(game) };
        for (const [rule, holds] of Object.entries(RULES))
          if (!holds(turn)) breaches.push(`${seed}, command ${count}, ${command.type}: ${rule}`);
        for (const { type } of result.events) met.add(type);
        [before, earlier] = [turn.after, turn.events];
      }
    }
  },
  60_000 + WORKSHOPS * 2_000,
);

test(`over ${WORKSHOPS} floors of building traps, every rule of play holds and every forecast is exact`, () => {
  expect(breaches.slice(0, 5)).toEqual([]);
});

test("the play had the things that these rules are about", () => {
  const wanted = ["took", "put", "threw", "pegged", "hung", "tugged", "wedged", "landing", "answered"];
  expect(wanted.filter((each) => !met.has(each))).toEqual([]);
});
