import type { RelicId } from "../content/relics";
import { idsOf, isAlwaysOfUse } from "../content/ruleset";
import type { ZoneId } from "../content/zones";
import { includes, type Point } from "../map/geometry";
import { TileType } from "../map/tile";
import type { Hero } from "./components";
import { heal, toughen } from "./damage";
import type { Passage, Plan } from "./events";
import { isDragging } from "./hands";
import { planTake, recharge } from "./pack";
import { planAccept } from "./places";
import { inOneRoom } from "./rooms";
import type { Stage } from "./stage";
import { wayAt } from "./ways";

const RELICS_OFFERED = 3;

function isGuarded(stage: Stage): boolean {
  return stage.monsters().some(({ position }) => inOneRoom(stage.floor, position, stage.player.position));
}

/**
 * Whether a dungeon's seal would bring its shrine's healing too. A shrine that could be saved for later would make
 * the walk back through an emptied dungeon the best play.
 */
export function sealBringsShrine(hero: Hero, zone: ZoneId): boolean {
  return !hero.shrines?.includes(zone);
}

function useShrine(stage: Stage): void {
  const { player, zone } = stage;
  const { hero } = player;
  player.hero = { ...hero, shrines: [...(hero.shrines ?? []), zone] };
  heal(stage, player, stage.rules.numbers.shrineHealing);
}

/** Whether the hero needs no chain to climb from this tile, and has a hole overhead. */
export function canClimb({ rules, floor }: Pick<Stage, "rules" | "floor">, at: Point): boolean {
  return rules.numbers.freeClimb > 0 && includes(floor.skylights ?? [], at);
}

/** Enter: uses whatever is underfoot. */
export function planInteract(stage: Stage): Plan {
  const { player, map } = stage;
  const at = player.position;
  const leave = (by: Passage): Plan => {
    if (isDragging(stage) && by !== "stairsDown" && map.typeAt(at) !== TileType.Entrance) return "heavyLoad";
    return () => {
      stage.departure = { by, at, chained: map.typeAt(at) === TileType.ChainFoot };
    };
  };
  if (wayAt(stage.floor, at)) return leave("way");
  switch (map.typeAt(at)) {
    case TileType.StairsDown:
      return leave("stairsDown");
    case TileType.StairsUp:
      return leave("stairsUp");
    case TileType.ChainFoot:
      return leave("climb");
    // Only a run from before release 3.0.0 has one of these that leads nowhere.
    case TileType.Entrance:
    case TileType.Gate:
      return "sealed";
    case TileType.Altar:
    case TileType.Reliquary:
      return isGuarded(stage) ? "guarded" : "chooseRelic";
    case TileType.Shrine:
      if (player.health.current === player.health.max) return "unhurt";
      return () => {
        map.set(at, TileType.Rubble);
        useShrine(stage);
      };
    case TileType.Wayside:
      return planAccept(stage);
    default: {
      const item = stage.entities.at(at, "item");
      if (item) return planTake(stage, item);
      return canClimb(stage, at) ? leave("climb") : "nothingHere";
    }
  }
}

/** The relics that the altar or reliquary underfoot offers; none if the player is not on one. */
export function relicsOffered(stage: Pick<Stage, "map" | "floor" | "player" | "rules">): RelicId[] {
  const { hero, position } = stage.player;
  const { map, floor, rules } = stage;
  const type = map.typeAt(position);
  if (type !== TileType.Altar && type !== TileType.Reliquary) return [];
  // One floor may have both. A preview is told only the offer itself, which comes out the same either way round.
  const own =
    type === TileType.Altar || floor.relics.length <= RELICS_OFFERED ? floor.relics : floor.relics.toReversed();
  // Relics from the wayside can leave a floor's own list short.
  const spare = idsOf(rules.relics).filter((relic) => isAlwaysOfUse(relic, rules));
  const stock = [...new Set([...own, ...spare])].filter(
    (relic) => !hero.relics.includes(relic) && !rules.kit.shuns.includes(relic),
  );
  const favoured = own.find((relic) => stock.includes(relic) && rules.kit.favours.includes(relic));
  return [...new Set([...(favoured ? [favoured] : []), ...stock])].slice(0, RELICS_OFFERED);
}

export function planClaim(stage: Stage, relic: RelicId): Plan {
  const { player, zone } = stage;
  if (!relicsOffered(stage).includes(relic)) return "notOffered";
  if (isGuarded(stage)) return "guarded";
  if (stage.map.typeAt(player.position) === TileType.Reliquary) {
    return () => {
      player.hero = { ...player.hero, relics: [...player.hero.relics, relic] };
      stage.map.set(player.position, TileType.Rubble);
      stage.report({ type: "chose", relic });
    };
  }
  return () => {
    const { hero } = player;
    player.hero = { ...hero, relics: [...hero.relics, relic], seals: [...hero.seals, zone] };
    stage.map.set(
      player.position,
      includes(stage.floor.ways, player.position) ? TileType.ClaimedAltar : TileType.Rubble,
    );
    stage.report({ type: "claimed", zone, relic, seals: player.hero.seals.length });
    toughen(stage, player, stage.rules.numbers.sealHealth, stage.rules.numbers.sealHealing);
    if (sealBringsShrine(hero, zone)) useShrine(stage);
    crumbleShrine(stage);
    recharge(stage);
  };
}

/** A shrine that a seal has drawn on, or that did not last, is gone: at once, or on arrival if its floor was frozen. */
export function crumbleShrine({ map, player, zone, floor, rules }: Stage): void {
  const { hero } = player;
  const { shrines = [] } = hero;
  if (shrines.includes(zone)) for (const shrine of map.find(TileType.Shrine)) map.set(shrine, TileType.Rubble);
  else if (floor.depth > 0 && !rules.numbers.lastingShrines) player.hero = { ...hero, shrines: [...shrines, zone] };
}
