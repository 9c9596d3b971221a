import type { RelicId } from "../content/relics";
import { idsOf } from "../content/ruleset";
import type { ZoneId } from "../content/zones";
import { TileType } from "../map/tile";
import type { Hero } from "./components";
import { heal, toughen } from "./damage";
import type { Passage, Plan } from "./events";
import { planTake, recharge } from "./pack";
import { planAccept } from "./places";
import { inOneRoom } from "./rooms";
import type { Stage } from "./stage";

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

/** Enter: uses whatever is underfoot. */
export function planInteract(stage: Stage): Plan {
  const { player, map } = stage;
  const at = player.position;
  const leave =
    (by: Passage): Plan =>
    () => {
      stage.departure = { by, at };
    };
  switch (map.typeAt(at)) {
    case TileType.StairsDown:
      return leave("stairsDown");
    case TileType.StairsUp:
      return leave("stairsUp");
    case TileType.ChainFoot:
      return leave("climb");
    case TileType.Exit:
    case TileType.Entrance:
    case TileType.Trail:
      return leave("way");
    case TileType.Gate:
      return player.hero.seals.length < stage.rules.numbers.sealsNeeded ? "sealed" : leave("way");
    case TileType.ClaimedAltar:
    case TileType.DarkAltar:
      return leave("altar");
    case TileType.Altar:
      return isGuarded(stage) ? "guarded" : "chooseRelic";
    case TileType.Shrine:
      if (player.health.current === player.health.max) return "unhurt";
      return () => {
        map.set(at, TileType.Rubble);
        useShrine(stage);
      };
    case TileType.Wayside:
      return planAccept(stage);
    case TileType.Winch:
      if (isGuarded(stage)) return "guarded";
      return () => {
        map.set(at, TileType.Rubble);
        stage.report({ type: "winched" });
        stage.sendDown(stage.entities.spawn(at, { weight: "counterweight" } as const));
      };
    default: {
      const item = stage.entities.at(at, "item");
      return item ? planTake(stage, item) : "nothingHere";
    }
  }
}

/** The relics that the altar underfoot offers; none if the player is not on one. */
export function relicsOffered(stage: Pick<Stage, "map" | "floor" | "player" | "rules">): RelicId[] {
  const { hero, position } = stage.player;
  if (stage.map.typeAt(position) !== TileType.Altar) return [];
  // Relics from the wayside can leave an altar's own list short.
  const stock = new Set([...stage.floor.relics, ...idsOf(stage.rules.relics)]);
  return [...stock].filter((relic) => !hero.relics.includes(relic)).slice(0, RELICS_OFFERED);
}

export function planClaim(stage: Stage, relic: RelicId): Plan {
  const { player, zone } = stage;
  if (!relicsOffered(stage).includes(relic)) return "notOffered";
  if (isGuarded(stage)) return "guarded";
  return () => {
    const { hero } = player;
    player.hero = { ...hero, relics: [...hero.relics, relic], seals: [...hero.seals, zone] };
    stage.map.set(player.position, TileType.ClaimedAltar);
    stage.report({ type: "claimed", zone, relic, seals: player.hero.seals.length });
    toughen(stage, player, stage.rules.numbers.sealHealth, stage.rules.numbers.sealHealing);
    if (sealBringsShrine(hero, zone)) useShrine(stage);
    crumbleShrine(stage);
    recharge(stage);
  };
}

/** A shrine that a seal has drawn on is gone: at once, or on arrival if its floor was frozen. */
export function crumbleShrine({ map, player: { hero }, zone }: Stage): void {
  if (!hero.seals.includes(zone) || !hero.shrines?.includes(zone)) return;
  for (const shrine of map.find(TileType.Shrine)) map.set(shrine, TileType.Rubble);
}

/** The last seal darkens the other altars. That is done on arrival, because their floors are frozen until then. */
export function darkenAltar(stage: Stage): void {
  if (stage.player.hero.seals.length < stage.rules.numbers.sealsNeeded) return;
  for (const altar of stage.map.find(TileType.Altar)) stage.map.set(altar, TileType.DarkAltar);
}
