import type { RelicId } from "../content/relics";
import { RULES } from "../content/rules";
import { contains } from "../map/geometry";
import { TileType } from "../map/tile";
import { heal, toughen } from "./damage";
import type { Passage, Plan } from "./events";
import { planTake } from "./pack";
import type { Stage } from "./stage";

const RELICS_OFFERED = 3;

function isGuarded(stage: Stage): boolean {
  const room = stage.floor.rooms.find((each) => contains(each, stage.player.position));
  return room !== undefined && stage.monsters().some((monster) => contains(room, monster.position));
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
    case TileType.Exit:
    case TileType.Entrance:
    case TileType.Trail:
      return leave("way");
    case TileType.Gate:
      return player.hero.seals.length < RULES.sealsNeeded ? "sealed" : leave("way");
    case TileType.ClaimedAltar:
    case TileType.DarkAltar:
      return leave("altar");
    case TileType.Altar:
      return isGuarded(stage) ? "guarded" : "chooseRelic";
    case TileType.Shrine:
      if (player.health.current === player.health.max) return "unhurt";
      return () => {
        map.set(at, TileType.Rubble);
        heal(stage, player, RULES.shrineHealing);
      };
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
export function relicsOffered(stage: Pick<Stage, "map" | "floor" | "player">): RelicId[] {
  const { hero, position } = stage.player;
  if (stage.map.typeAt(position) !== TileType.Altar) return [];
  return stage.floor.relics.filter((relic) => !hero.relics.includes(relic)).slice(0, RELICS_OFFERED);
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
    toughen(stage, player, RULES.sealHealth, RULES.sealHealing);
  };
}

/** The last seal darkens the other altars. That is done on arrival, because their floors are frozen until then. */
export function darkenAltar(stage: Stage): void {
  if (stage.player.hero.seals.length < RULES.sealsNeeded) return;
  for (const altar of stage.map.find(TileType.Altar)) stage.map.set(altar, TileType.DarkAltar);
}
