import { MONSTERS } from "../../src/content/monsters";
import { TERRAIN } from "../../src/content/terrain";
import { dwellersBelow } from "../../src/game/across";
import type { Command } from "../../src/game/command";
import type { Game } from "../../src/game/game";
import { predict } from "../../src/game/predict";
import {
  FIRST_IMAGINED_ID,
  type FloorSnapshot,
  type RunSnapshot,
  restoreFloor,
  snapshotFloor,
} from "../../src/game/snapshot";
import type { PlayerView } from "../../src/game/view";
import { contains, neighbours, type Point, same } from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import { phaseOf } from "../../src/systems/boss";
import { HAZARDS, type Thing } from "../../src/systems/components";
import type { GameEvent } from "../../src/systems/events";
import { inArena, zoneUnder } from "../../src/world/zone";
import { EIGHT_WAYS, indexOf, safe, stepsFrom, walkable } from "../support/walking";

export interface Moment {
  readonly view: PlayerView;
  readonly state: RunSnapshot;
  readonly here: FloorSnapshot;
}

/** A command that was carried out, and the game on either side of it. */
export interface Turn {
  /** The events of the turn before. */
  readonly earlier: readonly GameEvent[];
  readonly before: Moment;
  readonly command: Command;
  readonly events: readonly GameEvent[];
  readonly after: Moment;
}

/** Reads the active floor afresh: the game reuses a floor's snapshot for as long as it believes it unchanged. */
export function momentOf(game: Game): Moment {
  const [view, state, zone] = [game.view(), game.snapshot(), game.currentZone];
  const floor = zone.floors[game.currentFloor];
  if (!floor) throw new Error("The player is on no floor.");
  return { view, state, here: snapshotFloor(zone.id, floor, game.world.on(view.player.floor).all()) };
}

const thingsOf = ({ floors, falling }: RunSnapshot): Thing[] => [
  ...floors.flatMap((floor) => floor.entities),
  ...falling,
];
const apart = (things: readonly Thing[]): boolean =>
  new Set(things.map((each) => indexOf(each.position))).size === things.length;
const hasLeft = ({ before, after }: Turn): boolean =>
  before.here.zone !== after.here.zone || before.here.depth !== after.here.depth;
const blowsIn = (events: readonly GameEvent[]) =>
  events.flatMap((event) => (event.type === "hurt" && event.who.kind === "player" ? event : []));
const staggeredIn = (events: readonly GameEvent[]) =>
  events.flatMap((event) => (event.type === "afflicted" && event.condition === "staggered" ? event.who.id : []));
const sum = (blows: readonly { amount: number }[]): number => blows.reduce((total, blow) => total + blow.amount, 0);

const GOALS = [
  TileType.StairsDown,
  TileType.StairsUp,
  TileType.Exit,
  TileType.Altar,
  TileType.Entrance,
  TileType.Gate,
  TileType.Trail,
  TileType.Threshold,
];

export const PLAY_RULES: Readonly<Record<string, (turn: Turn) => boolean>> = {
  "no entity is doubled, and each is filed under its own floor": ({ after: { state } }) => {
    const ids = thingsOf(state).map((thing) => thing.id);
    const filed = state.floors.every(({ zone, depth, entities }) =>
      entities.every(({ floor, falling }) => floor.zoneId === zone && floor.floorIndex === depth && !falling),
    );
    return filed && new Set(ids).size === ids.length && ids.every((id) => id < state.nextId);
  },
  "no id is used again": ({ before, after }) => {
    const old = new Set(thingsOf(before.state).map((thing) => thing.id));
    return thingsOf(after.state).every(({ id }) => old.has(id) || id >= before.state.nextId);
  },
  "nothing is lost: monsters go only by dying, items by being taken or landed on, and what falls by landing": (
    turn,
  ) => {
    const { before, after, events } = turn;
    const left = new Set(thingsOf(after.state).map((thing) => thing.id));
    const lost = thingsOf(before.state).filter(({ id }) => !left.has(id));
    const seen = (...types: GameEvent["type"][]) => events.filter((event) => types.includes(event.type));
    const ended = seen("died", "vanished", "shoved", "pulled", "afflicted").flatMap((event) =>
      "who" in event ? event.who.id : [],
    );
    // What is thrown into the dark, or walks there alight or into a blast, may die unseen.
    const mayDieUnseen = ({ conditions }: Thing) =>
      conditions?.burning || conditions?.poisoned || seen("heard", "struck").length > 0;
    // A lunge can kill a thief and end on the tile where its loot falls, which then never lay on the floor.
    const had = new Set(thingsOf(before.state).map((thing) => thing.id));
    const lootTakenAtOnce = lost.filter(
      ({ loot }) =>
        loot &&
        events.some((event) => event.type === "pickedUp" && event.item === loot) &&
        !thingsOf(after.state).some((thing) => thing.item?.kind === loot && !had.has(thing.id)),
    ).length;
    return (
      before.view.monsters.every((each) => left.has(each.id) || ended.includes(each.id) || mayDieUnseen(each)) &&
      (seen("landed", "ruined").length > 0 ||
        lost.filter((thing) => thing.item).length + lootTakenAtOnce === seen("pickedUp", "wielded").length) &&
      (hasLeft(turn) || lost.every((thing) => !thing.falling))
    );
  },
  "no two bodies share a tile, nor two items": ({ after: { here } }) =>
    apart(here.entities.filter((thing) => !thing.item && thing.held !== "hung")) &&
    apart(here.entities.filter((thing) => thing.item)),
  "nothing stands in a wall, or over a hole without wings": ({ after: { here } }) => {
    const { map } = restoreFloor(here);
    const flies = (thing: Thing) => thing.monster === "bat" || thing.monster === "bloat";
    return here.entities
      .filter(({ held, item }) => held !== "hung" && !item)
      .every(
        (thing) => walkable(map.typeAt(thing.position)) || (flies(thing) && TERRAIN[map.typeAt(thing.position)].gap),
      );
  },
  "items lie only on plain ground or in a casket, and so never on stairs": ({ after: { here } }) => {
    const { map } = restoreFloor(here);
    const under = here.entities.filter(({ item }) => item).map(({ position }) => TERRAIN[map.typeAt(position)]);
    return under.every(({ ground, casket }) => ground || casket);
  },
  "the player is never cut off, and a safe way joins the way in to the rest": ({ after: { here, view } }) => {
    const { map } = restoreFloor(here);
    // The way has to be there when the portcullis lifts.
    for (const door of map.find(TileType.Portcullis)) map.set(door, TileType.Threshold);
    // A vault's gate opens from inside.
    const inVault = here.vaults?.some((vault) => contains(vault, view.player.position));
    const passable = (type: TileType) => walkable(type) || (inVault && type === TileType.BoltedGate);
    const walks = [
      stepsFrom(map, view.player.position, EIGHT_WAYS, passable),
      stepsFrom(map, here.entry, EIGHT_WAYS, safe),
    ];
    return map.find(...GOALS).every((goal) => walks.every((steps) => steps[indexOf(goal)] !== -1));
  },
  "only Enter and a jump change floor, and by one floor at most": (turn) =>
    !hasLeft(turn) ||
    (["interact", "jump"].includes(turn.command.type) &&
      (turn.before.here.zone !== turn.after.here.zone ||
        Math.abs(turn.before.here.depth - turn.after.here.depth) === 1)),
  "nothing is staggered turn after turn": ({ earlier, events }) =>
    staggeredIn(events).every((id) => !staggeredIn(earlier).includes(id)),
  "every blow comes from something that was on the screen": ({ before: { view }, events }) => {
    const shown: string[] = [
      ...HAZARDS,
      ...view.monsters.map((each) => each.monster),
      ...view.bombs.map((each) => each.bomb.cause),
    ];
    const awake = view.monsters.flatMap(({ id, mind }) => (mind.awake ? id : []));
    return blowsIn(events).every(({ cause, by }) => shown.includes(cause) && (by === undefined || awake.includes(by)));
  },
  "the preview's damage is the damage taken": ({ before, command, events }) => {
    const preview = predict(before.view, command);
    return preview.ok && (preview.unsure || preview.damage === sum(blowsIn(events)));
  },
  "other floors stay exactly as they were, fog and all": ({ before, after }) =>
    before.state.floors.every((floor) => {
      const isPlayed = [before.here, after.here].some(
        ({ zone, depth }) => zone === floor.zone && depth === floor.depth,
      );
      return isPlayed || after.state.floors.some((other) => Bun.deepEquals(other, floor));
    }),
  "what is forecast for the rooms below is what is found there": ({ before, command, after }) => {
    const preview = predict(before.view, command);
    const isDown =
      after.here.zone === before.here.zone
        ? after.here.depth > before.here.depth
        : before.here.beneath?.some(({ zone }) => zone === after.here.zone);
    if (!isDown || !preview.ok) return true;
    if (preview.unsure || after.view.outcome) return true;
    const real = after.here.entities.filter((thing) => thing.monster);
    const told =
      preview.arrival?.monsters ??
      dwellersBelow({ ...preview.after, below: preview.after.below.filter(({ zone }) => zone === after.here.zone) });
    return told.every(({ id, kind, health, at }) =>
      real.some(
        (thing) =>
          (id >= FIRST_IMAGINED_ID || thing.id === id) &&
          thing.monster === kind &&
          thing.health?.current === health &&
          // Whoever stands on the stairs makes way.
          (same(thing.position, at) || same(at, after.view.player.position)),
      ),
    );
  },
  "nothing from the queue hurts the player": ({ events }) => {
    const arrival = events.findIndex((event) => event.type === "arrived");
    // What the player's own landing sets off, such as oil lit underfoot, is forecast with the jump.
    const alighting = events.findIndex((event) => event.type === "alighted");
    const landing = events.slice(arrival, alighting < 0 ? undefined : alighting);
    return arrival < 0 || blowsIn(landing).every(({ cause }) => cause === "fall");
  },
  "nothing covers stairs or a chain": (turn) => {
    const fixed = (floor: FloorSnapshot) =>
      restoreFloor(floor).map.find(TileType.StairsDown, TileType.StairsUp, TileType.Chain, TileType.ChainFoot);
    const old = turn.before.state.floors.find(
      ({ zone, depth }) => zone === turn.after.here.zone && depth === turn.after.here.depth,
    );
    const now = fixed(turn.after.here).map(indexOf);
    // A chain goes with the zone that it hung from or led to, when that is shut.
    const { shut } = turn.after.view;
    const isShut = (tile: Point) =>
      shut.includes(zoneUnder(old, tile)) || old.chains?.some((foot) => same(foot, tile) && shut.includes(foot.zone));
    return !old || fixed(old).every((tile) => now.includes(indexOf(tile)) || isShut(tile));
  },
  "a keeper is in the room of its altar": ({ after: { here } }) => {
    const { map, rooms } = restoreFloor(here);
    const altar = map.find(TileType.Altar, TileType.DarkAltar)[0];
    const keepers = here.entities.filter(({ monster }) => monster && MONSTERS[monster].keeps);
    return keepers.every(({ position }) => rooms.some((room) => contains(room, position) && contains(room, altar)));
  },
  "a master never goes back a phase": ({ before, after }) => {
    const [was, is] = [before, after].map(({ state }) =>
      thingsOf(state).find(({ monster }) => MONSTERS[monster]?.boss),
    );
    return !was || !is || phaseOf(is) >= phaseOf(was);
  },
  "the count of kills has each kill that was seen to be the player's, and none that was seen to be a monster's": ({
    before,
    after,
    events,
  }) => {
    const deaths = events.filter((event) => event.type === "died" && event.who.kind !== "player");
    const yours = deaths.filter((event) => event.yours).length;
    const left = new Set([...thingsOf(after.state).map(({ id }) => id), ...deaths.map(({ who }) => who.id)]);
    const unseen = thingsOf(before.state).filter(({ monster, id }) => monster && !left.has(id)).length;
    const counted = after.state.kills - before.state.kills;
    return counted >= yours && counted <= yours + unseen;
  },
  "health changes only as the events say": ({ before, after, events }) => {
    const healing = events.flatMap((event) => (event.type === "healed" && event.who.kind === "player" ? event : []));
    const expected = before.view.player.health.current + sum(healing) - sum(blowsIn(events));
    return after.view.player.health.current === Math.max(0, expected);
  },
  "waiting restores nothing": ({ earlier, before, after, command, events }) =>
    command.type !== "wait" ||
    // A room that the player was knocked into counts as entered on their next turn.
    (earlier.some((event) => event.type === "shoved" && event.who.kind === "player") &&
      after.view.floor.roomsEntered.length > before.view.floor.roomsEntered.length &&
      after.view.player.health.current <= before.view.player.health.current) ||
    // A relic may answer a kill that was under way, as by a lit bomb.
    events.some((event) => event.type === "died" && event.yours) ||
    events.some((event) => ["fell", "heard", "shoved", "pulled", "swapped", "reshaped"].includes(event.type)) ||
    (after.view.player.health.current <= before.view.player.health.current &&
      !events.some(({ type }) => type === "recharged")),
  "adjacent tiles are in sight": ({ after: { view } }) =>
    neighbours(view.player.position).every((tile) => view.sight.has(tile)),
  "the view shows what is in sight as it is, and other tiles as they were": (turn) => {
    const { view, here } = turn.after;
    const truth = restoreFloor(here).map.tiles;
    const old = turn.before.view.map.tiles;
    return view.map.tiles.every((type, cell) =>
      view.sight.lit[cell] ? type === truth[cell] : hasLeft(turn) || type === old[cell],
    );
  },
  "the view lists what is in sight, and names no place that has not been seen": ({ after: { view, here } }) => {
    const { floor, monsters, items, marks, sight, map } = view;
    const inSight = here.entities.filter((thing) => (thing.monster || thing.item) && sight.has(thing.position));
    const places: (Point | undefined)[] = [
      ...[
        floor.entry,
        floor.stairsDown,
        floor.stairsUp,
        inArena(floor, view.player.position) ? undefined : floor.arena?.door,
      ],
      ...[...floor.ways, ...floor.signs, ...floor.patches, ...floor.sightings, ...marks],
      ...monsters.flatMap((monster) => monster.windUp?.tiles ?? []),
    ];
    const ids = (things: readonly Thing[]) =>
      things
        .map(({ id }) => id)
        .sort()
        .join();
    return ids([...monsters, ...items]) === ids(inSight) && places.every((place) => !place || map.isExplored(place));
  },
};
