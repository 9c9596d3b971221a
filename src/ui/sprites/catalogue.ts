// Which sprite stands for what.

import type { HeroId } from "../../content/heroes";
import { isItemId } from "../../content/items";
import { isLoadId, LOADS } from "../../content/loads";
import { isMonsterId } from "../../content/monsters";
import type { RelicId } from "../../content/relics";
import { TileType } from "../../map/tile";
import type { Who } from "../../systems/events";
import { HERO_ART } from "./art/heroes";
import { ITEM_ART } from "./art/items";
import { MONSTER_ART } from "./art/monsters";
import { RELIC_ART } from "./art/relics";
import { TERRAIN_ART } from "./art/terrain";
import { THING_ART } from "./art/things";
import type { Sprite } from "./sprite";

/** For content that has yet to be drawn. A test fails while there is any. */
export const STRANGER: Sprite = THING_ART.stranger ?? [];

const OTHERS: Partial<Record<Who["kind"], Sprite>> = {
  "lit bomb": THING_ART.litBomb,
  note: THING_ART.note,
  "running water": THING_ART.waterDrop,
  "running oil": THING_ART.oilDrop,
  "falling fire": TERRAIN_ART.Fire,
  "rising gas": TERRAIN_ART.Gas,
  "rising smoke": TERRAIN_ART.Smoke,
  "cave-in": TERRAIN_ART.LooseWall,
  chain: TERRAIN_ART.Chain,
  slab: THING_ART.slab,
};

/** What stands on a tile. Bare floor, rock and holes have nothing: `ground.ts` paints them. */
export function terrainSprite(type: TileType): Sprite | undefined {
  return TERRAIN_ART[TileType[type]];
}

export function relicSprite(relic: RelicId): Sprite {
  return RELIC_ART[relic] ?? STRANGER;
}

/** For anything that an event or the queue can name. */
export function spriteOf(kind: Who["kind"], hero: HeroId): Sprite {
  if (kind === "player") return HERO_ART[hero] ?? STRANGER;
  if (isMonsterId(kind)) return MONSTER_ART[kind] ?? STRANGER;
  if (isItemId(kind)) return ITEM_ART[kind] ?? STRANGER;
  return (isLoadId(kind) ? terrainSprite(LOADS[kind].terrain) : OTHERS[kind]) ?? STRANGER;
}
