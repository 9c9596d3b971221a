import type { Prediction } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { line, type Point, thingAt } from "../../map/geometry";
import { HOLES, TileType, WALKABLE } from "../../map/tile";
import { wouldLeaveRoom } from "../../systems/posts";
import { the } from "../words/names";

/** Why a hook would leave the monster on this tile where it stands, if it would. */
export function snagText(view: PlayerView, target: Point, { own }: Prediction): string | undefined {
  const { rules, map, player, monsters, bombs } = view;
  const monster = thingAt(monsters, target);
  const next = line(player.position, target).at(-2);
  if (!monster || !next) return undefined;
  if (own.some((event) => (event.type === "moved" || event.type === "died") && event.who.id === monster.id))
    return undefined;
  if (rules.monsters[monster.monster].traits?.includes("heavy")) return "it is too heavy to drag";
  if (wouldLeaveRoom(view, monster, next)) return "it cannot be dragged out of its room";
  if (map.typeAt(next) === TileType.Unknown) return "it cannot be dragged over ground that you have not seen";
  const other = thingAt(monsters, next);
  if (other) return `it cannot be dragged past ${the(other.monster)}`;
  if (thingAt(bombs, next)) return "it cannot be dragged past a lit bomb";
  const isOpen = map.is(next, WALKABLE) || map.is(next, HOLES);
  return isOpen ? undefined : `it cannot be dragged past the ${rules.terrain[map.typeAt(next)].name}`;
}
