import type { Impact } from "../content/terrain";
import { distance, includes, type Point } from "../map/geometry";
import { TileType } from "../map/tile";
import type { LooseItem } from "./components";
import { who } from "./events";
import { reshape } from "./reshape";
import type { Stage } from "./stage";

function ruin(stage: Stage, prize: LooseItem): void {
  stage.entities.destroy(prize);
  stage.report({ type: "ruined", who: who(prize) });
}

/** Destroys the items that lie loose on some tiles. */
export function ruinItems(stage: Stage, tiles: readonly Point[]): void {
  for (const loose of stage.entities.having("item")) {
    if (includes(tiles, loose.position) && !stage.rules.terrain[stage.map.typeAt(loose.position)].casket)
      ruin(stage, loose);
  }
}

/** Opens or ruins the caskets on and beside some tiles. */
export function strikeCaskets(stage: Stage, tiles: readonly Point[], impact: Impact): void {
  for (const prize of stage.entities.having("item")) {
    const { position } = prize;
    const from = stage.map.typeAt(position);
    const { casket } = stage.rules.terrain[from];
    if (!casket || !stage.isInBounds(position) || tiles.every((tile) => distance(tile, position) > 1)) continue;
    if (casket.opensTo === impact) {
      reshape(stage, position, casket.leaves);
      stage.report({ type: "freed", who: who(prize), from });
    } else if (casket.ruinedBy === impact) {
      reshape(stage, position, TileType.Rubble);
      ruin(stage, prize);
    }
  }
}
