// What is on the map at one instant, as plain data in tiles. A map renderer draws this, and decides nothing else.

import type { HeroId } from "../../content/heroes";
import { type ItemId, isItemId } from "../../content/items";
import type { LoadId } from "../../content/loads";
import { isMonsterId } from "../../content/monsters";
import type { Ruleset } from "../../content/ruleset";
import { SAFE_GROUND } from "../../content/terrain";
import type { ZoneId } from "../../content/zones";
import type { EntityId } from "../../ecs/components";
import { type Drop, type Shadow, shadowsBelow } from "../../game/across";
import type { Cord } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { cellOf, onMap } from "../../map/cells";
import { contains, grown, type Point, pointsOf, type Rectangle, same } from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { Creature } from "../../systems/components";
import type { Who } from "../../systems/events";
import { canClimb } from "../../systems/interact";
import type { Effects, ShownRoom } from "../motion/effects";
import type { Picture } from "../picture";
import { cordsInSight } from "../preview/cords";
import { bordersOf } from "../preview/describe";
import { hollowFloor } from "../preview/placing";
import type { Glow } from "../theme/surfaces";

/** A monster, a lit bomb, the load that is being dragged, or the player. */
export interface Body {
  readonly id: EntityId;
  readonly kind: Who["kind"];
  readonly at: Point;
  readonly health?: Creature["health"];
  readonly asleep?: boolean;
  readonly conditions?: Creature["conditions"];
  readonly isTowed?: boolean;
  /** Where the attack that it is winding up is aimed. */
  readonly aimsAt?: Point;
  /** A bomb's turns. */
  readonly fuse?: number;
  /** What the player has in hand. A load that is dragged is a body of its own. */
  readonly carries?: LoadId;
}

/** What an aimed drop would do to one monster or prize, on the tile above it. */
export type DropMark = { readonly at: Point; readonly kind: Who["kind"] } & (
  | { readonly is: "hurt"; readonly damage: number; readonly to: Point }
  | { readonly is: "killed" | "freed" | "ruined" }
  /** It leaves this tile unhurt. */
  | { readonly is: "moved"; readonly to: Point }
);

interface AimedDrop {
  readonly footprint: readonly Point[];
  readonly fates: readonly DropMark[];
}

/** From the quietest to the loudest, which is also the order to draw them in. */
export interface Tableau extends Pick<Effects, "moving" | "nudges" | "flourishes" | "washes" | "numbers" | "shimmer"> {
  readonly rules: Ruleset;
  readonly zone: ZoneId;
  readonly depth: number;
  readonly hero: HeroId;
  /** As much of each as has been seen. */
  readonly rooms: readonly Rectangle[];
  readonly outcome: NonNullable<PlayerView["outcome"]>["result"] | undefined;
  /** A `TileType` for each cell, `Unknown` under the fog. A room is here for as long as its landing is shown. */
  readonly tiles: Uint8Array;
  /** 1 for each cell in sight. The rest are remembered. */
  readonly lit: Uint8Array;
  /** Light, other than the player's lamp and what terrain gives. */
  readonly glows: readonly (Point & Glow)[];
  /** Bare floor over a room, while that is worth showing. */
  readonly hollows: readonly Point[];
  /** Where the room of a keeper in sight ends without a door. */
  readonly borders: readonly Point[];
  /** Where the player can climb up. */
  readonly skylights: readonly Point[];
  /** What is on the floor below, the weightiest first. While a drop is aimed, monsters are where it would leave them. */
  readonly shadows: readonly Shadow[];
  /** An item on a casket's tile is its prize. */
  readonly items: readonly { readonly at: Point; readonly kind: ItemId }[];
  readonly cords: readonly Cord[];
  /** A route, and the tiles that what is aimed would reach on this floor. */
  readonly path: readonly Point[];
  readonly area: readonly Point[];
  readonly drop: AimedDrop | undefined;
  /** The tiles about to be hit. */
  readonly marks: readonly Point[];
  readonly bodies: readonly Body[];
  /** The player lands last, so a monster may have their tile while a landing is shown. */
  readonly player: Body;
  readonly cursor: Point | undefined;
  /** What a camera should keep in view: the room whose landing is being shown, if one is. */
  readonly landing: ShownRoom["room"] | undefined;
  /** What is left of a crash, from 1 to 0. */
  readonly shock: number;
}

const BURNING: Glow = { colour: [0.9, 0.48, 0], radius: 2.5 };
const SKYLIGHT: Glow = { colour: [0.1, 0.4, 0.4], radius: 1 };
const SUNRISE: Glow = { colour: [1.6, 1.3, 0.4], radius: 6 };
const LIMELIGHT: Glow = { colour: [0.5, 0.55, 0.5], radius: 6 };

function groundOf(view: PlayerView, { terrain }: Effects, rooms: readonly ShownRoom[]): Pick<Tableau, "tiles" | "lit"> {
  if (terrain.length + rooms.length === 0) return { tiles: view.map.tiles, lit: view.sight.lit };
  const [tiles, lit] = [view.map.tiles.slice(), view.sight.lit.slice()];
  for (const tile of terrain.toReversed()) if (view.map.isExplored(tile)) tiles[cellOf(tile)] = tile.type;
  for (const { room, ground } of rooms) {
    for (const [index, tile] of pointsOf(grown(room, 1)).entries())
      if (onMap(tile)) [tiles[cellOf(tile)], lit[cellOf(tile)]] = [ground[index] ?? TileType.Wall, 1];
  }
  return { tiles, lit };
}

function glowsOf(view: PlayerView, effects: Effects, rooms: readonly ShownRoom[]): (Point & Glow)[] {
  const alight = [view.player, ...(rooms.length > 0 ? [] : view.monsters)].filter(
    ({ id, conditions }) => conditions.burning && !effects.hidden.has(id),
  );
  return [
    ...alight.map(({ position }) => ({ ...position, ...BURNING })),
    ...(view.floor.skylights ?? []).flatMap((tile) => (view.sight.has(tile) ? { ...tile, ...SKYLIGHT } : [])),
    ...(view.outcome?.result === "won" && rooms.length === 0 ? [{ ...view.player.position, ...SUNRISE }] : []),
    ...rooms.map(({ room }) => ({ x: room.x + (room.width >> 1), y: room.y + (room.height >> 1), ...LIMELIGHT })),
    ...effects.flares,
  ];
}

function bodiesOf(view: PlayerView, { hidden }: Effects): Body[] {
  const bodies: Body[] = [
    ...view.rigging.flatMap(({ id, held, weight, position }) =>
      held === "towed" ? { id, kind: weight, at: position, isTowed: true } : [],
    ),
    ...view.bombs.flatMap(({ id, position, bomb }): Body[] =>
      view.sight.has(position) ? [{ id, kind: "lit bomb", at: position, fuse: bomb.turns }] : [],
    ),
    ...view.monsters.map(({ id, monster, position, health, mind, windUp, conditions }) => ({
      id,
      kind: monster,
      at: position,
      health,
      conditions,
      asleep: !mind.awake,
      aimsAt: windUp?.target,
    })),
  ];
  return bodies.filter(({ id }) => !hidden.has(id));
}

function fatesIn({ changes, events }: Drop): DropMark[] {
  const monsters = changes.flatMap(({ before, after }): DropMark[] => {
    if (!before) return [];
    const { at, kind } = before;
    if (!after) return [{ at, kind, is: "killed" }];
    if (after.health < before.health)
      return [{ at, kind, is: "hurt", damage: before.health - after.health, to: after.at }];
    return same(at, after.at) ? [] : [{ at, kind, is: "moved", to: after.at }];
  });
  const prizes = events.flatMap((event): DropMark[] =>
    event.type === "freed" || event.type === "ruined"
      ? [{ at: event.who.at, kind: event.who.kind, is: event.type }]
      : [],
  );
  return [...monsters, ...prizes];
}

function shadowsOf(view: PlayerView, drop: Drop | undefined): Shadow[] {
  const changes = drop?.changes ?? [];
  const isChanged = (shadow: Shadow): boolean =>
    shadow.of === "monster" && changes.some(({ before }) => before?.id === shadow.dweller.id);
  // A fight is hard enough to read without the ground of another floor in it.
  const isNoise = ({ of }: Shadow): boolean => of === "ground" && !drop && view.monsters.some(({ mind }) => mind.awake);
  return [
    ...changes.flatMap(({ after }): Shadow[] =>
      after && view.map.isExplored(after.at) ? [{ at: after.at, of: "monster", dweller: after }] : [],
    ),
    ...shadowsBelow(view).filter((shadow) => !isChanged(shadow) && !isNoise(shadow)),
  ];
}

export function tableauOf({ view, overlay }: Picture, effects: Effects): Tableau {
  const { player, map, rules } = view;
  const rooms = effects.landing?.rooms ?? [];
  const occupants = rooms.flatMap((room) => room.occupants);
  // In a room whose landing is being shown, the view is ahead of the picture.
  const isNow = (at: Point): boolean => !rooms.some(({ room }) => contains(grown(room, 1), at));
  const isExplored = (at: Point): boolean => map.isExplored(at);
  const { drop } = overlay;
  const { load } = player.hero;
  return {
    rules,
    zone: view.zone,
    depth: view.depth,
    hero: view.hero,
    rooms: view.floor.rooms,
    outcome: rooms.length > 0 ? undefined : view.outcome?.result,
    ...groundOf(view, effects, rooms),
    glows: glowsOf(view, effects, rooms),
    shimmer: effects.shimmer,
    hollows: (
      overlay.openable ?? (rules.numbers.sounding ? hollowFloor(view).filter((tile) => view.sight.has(tile)) : [])
    ).filter(isNow),
    borders: bordersOf(view).filter(isNow),
    skylights: (view.floor.skylights ?? []).filter(
      (tile) => canClimb(view, tile) && map.is(tile, SAFE_GROUND) && isNow(tile),
    ),
    shadows: view.outcome ? [] : shadowsOf(view, drop).filter(({ at }) => isNow(at)),
    items: [
      ...view.floor.sightings.flatMap(({ x, y, ...seen }) =>
        seen.sort === "item" && isNow({ x, y }) ? { at: { x, y }, kind: seen.kind } : [],
      ),
      ...occupants.flatMap(({ at, kind }) => (isItemId(kind) ? { at, kind } : [])),
    ],
    cords: [
      ...cordsInSight(view).filter(({ at }) => isNow(at)),
      ...(view.farCords ?? []).flatMap(({ position: at, weight }) =>
        isNow(at) ? { at, load: weight, tiles: [] } : [],
      ),
      ...occupants.flatMap(({ at, kind, hung, tiles = [] }) => (hung ? { at, load: kind, tiles } : [])),
    ],
    path: overlay.path ?? [],
    area: (overlay.area ?? []).filter(isExplored),
    drop: drop && { footprint: drop.tiles.filter(isExplored), fates: fatesIn(drop).filter(({ at }) => isExplored(at)) },
    marks: view.marks.filter(isNow),
    bodies: [
      ...bodiesOf(view, effects).filter(({ at, id }) => isNow(at) && !occupants.some((each) => each.id === id)),
      ...occupants.filter(({ kind, hung }) => !hung && (isMonsterId(kind) || kind === "lit bomb")),
    ],
    player: {
      id: player.id,
      kind: "player",
      at: player.position,
      health: player.health,
      conditions: player.conditions,
      carries: load && !rules.loads[load].heavy ? load : undefined,
    },
    moving: effects.moving,
    nudges: effects.nudges,
    flourishes: effects.flourishes,
    washes: effects.washes,
    numbers: effects.numbers,
    cursor: overlay.cursor,
    landing: effects.landing?.room,
    shock: effects.landing?.shock ?? 0,
  };
}
