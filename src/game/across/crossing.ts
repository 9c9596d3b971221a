import type { MonsterId } from "../../content/monsters";
import { includes, thingAt } from "../../map/geometry";
import type { TileType } from "../../map/tile";
import { tileAcross, touchDown } from "../../systems/arriving";
import { runArena } from "../../systems/boss";
import type { Monster } from "../../systems/components";
import { harmTo } from "../../systems/events";
import { roomAt } from "../../systems/rooms";
import type { Departure } from "../../systems/stage";
import { Stage } from "../../systems/stage";
import { playTurn } from "../turn";
import type { Scene } from "../view";
import type { Dweller } from "./landed";
import { dwellersOf, glimpseUnder, happened, landed } from "./landed";

/** How a jump or a climb would end. */
export interface Arrival {
  readonly terrain: TileType;
  /** From the fall. */
  readonly damage: number;
  readonly dies: boolean;
  /** `takes` is 0 for a keeper that is ready, and steps aside. */
  readonly landsOn?: { readonly kind: MonsterId; readonly takes: number; readonly dies: boolean };
  /** One that is right under the hole, on ground where no jump can end. */
  readonly misses?: { readonly kind: MonsterId; readonly terrain: TileType };
  /** The damage that it does to monsters besides that one. */
  readonly splash: number;
  /** All that are in the room then. */
  readonly monsters: readonly Dweller[];
  /** Those that would hurt the player, or begin an attack, if the player then stood still for a turn. */
  readonly reach: readonly MonsterId[];
  /** The damage of that turn. */
  readonly staying: number;
  /** That turn would push the player out of the room, where they may hit something that cannot be seen from here. */
  readonly mayCostMore?: true;
  /** Something that cannot be seen from here is about to strike into the room, so that turn may cost more or less. */
  readonly mayDiffer?: true;
  /** The portcullis would shut the player in with the boss. */
  readonly shutIn: boolean;
}

/** `scene` is the floor as it is left. Nothing for stairs, which end where they are seen to. */
export function forecastArrival(scene: Scene, departure: Departure): Arrival | undefined {
  const glimpse =
    departure.by === "jump"
      ? glimpseUnder(scene.floor, scene.below, departure.at)
      : departure.by === "climb"
        ? scene.above
        : undefined;
  if (!glimpse) return undefined;
  const stage = landed(scene, glimpse, tileAcross({ floor: glimpse.floor, map: glimpse.floor.map }, departure));
  const { player } = stage;
  const tile = tileAcross(stage, departure);
  const underneath = thingAt(stage.monsters(), tile);
  const isFreeFall = departure.by === "jump" && !departure.chained;
  const missed = isFreeFall && !underneath ? thingAt(stage.monsters(), departure.at) : undefined;
  const misses = missed && { kind: missed.monster, terrain: stage.map.typeAt(missed.position) };
  const its = underneath?.health.current ?? 0;
  const others = stage.monsters().filter((monster) => monster !== underneath);
  const theirs = (): number => others.reduce((sum, { health }) => sum + health.current, 0);
  const whole = theirs();
  touchDown(stage, departure);
  runArena(stage);
  const arrival = {
    terrain: stage.map.typeAt(tile),
    damage: harmTo(player, happened(stage, "hurt")),
    dies: stage.killedBy !== undefined && !stage.won,
    ...(underneath &&
      departure.by === "jump" && {
        landsOn: { kind: underneath.monster, takes: its - underneath.health.current, dies: !stage.has(underneath) },
      }),
    ...(misses && { misses }),
    splash: whole - theirs(),
    monsters: dwellersOf(stage, roomAt(stage.floor, tile)),
    shutIn: happened(stage, "shutIn").length > 0,
  };
  if (stage.over) return { ...arrival, reach: [], staying: 0 };

  const next = new Stage(stage);
  const monsters = next.monsters();
  playTurn(next, { type: "wait" });
  const reaches = ({ id, windUp }: Monster): boolean =>
    next.events.some((event) => event.type === "hurt" && event.by === id && event.who.id === player.id) ||
    (windUp !== undefined && includes(windUp.tiles, tile));
  const isMovedOut = roomAt(next.floor, player.position) !== roomAt(next.floor, tile);
  return {
    ...arrival,
    reach: monsters.filter(reaches).map(({ monster }) => monster),
    staying: harmTo(player, next.events),
    ...((isMovedOut || includes(glimpse.menaced, tile)) && { mayCostMore: true }),
    ...(glimpse.marked.some((each) => roomAt(next.floor, each) === roomAt(next.floor, tile)) && { mayDiffer: true }),
  };
}
