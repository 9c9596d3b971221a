import { SAFE_GROUND } from "../content/terrain";
import { type Direction, toward } from "../map/geometry";
import { TileType } from "../map/tile";
import type { Plan } from "./events";
import { isHollow } from "./falling";
import { openFloor } from "./ground";
import { blocks, reshape } from "./reshape";
import type { Stage } from "./stage";

/** A wedge opens bare floor beside the player where a room lies beneath, or shuts a hole into a trapdoor. Knocking one out again is free. */
export function planWedge(stage: Stage, direction: Direction): Plan {
  const { player, map } = stage;
  const at = toward(player.position, direction);
  const type = map.typeAt(at);
  const body = stage.bodyAt(at);
  const [shuts, cost] = [type === TileType.Hole, type === TileType.Trapdoor ? 0 : 1];
  if (body || !(shuts || cost === 0 || map.is(at, SAFE_GROUND))) return "nothingToWedge";
  if (player.hero.wedges < cost) return "noWedges";
  if (!shuts && !isHollow(stage, at)) return "overRock";
  if (!shuts && blocks(stage, at, TileType.Hole)) return "inTheWay";
  return () => {
    player.hero = { ...player.hero, wedges: player.hero.wedges - cost };
    stage.report({ type: "wedged", at });
    if (shuts) reshape(stage, at, TileType.Trapdoor);
    else openFloor(stage, at);
  };
}
