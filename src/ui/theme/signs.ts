import { type ItemId, isItemId, isTool, isWeapon } from "../../content/items";
import { isMonsterId } from "../../content/monsters";
import { type Ruleset, STANDARD_RULES } from "../../content/ruleset";
import { HOLES, TILES, TileType } from "../../map/tile";
import type { Weight } from "../../systems/components";
import type { Who } from "../../systems/events";
import type { InkName } from "../text";
import type { Theme } from "./theme";

export type Sign = readonly [glyph: string, ink: InkName];

export function itemSign(kind: ItemId, { signs }: Theme, rules: Ruleset = STANDARD_RULES): Sign {
  if (isWeapon(kind)) return [signs.weapon, "white"];
  return [isTool(kind) ? signs.tool : signs.potion, rules.gear[kind].colour];
}

/** The terrain that a falling thing is drawn as. */
const FALLING: Partial<Record<Weight, readonly [TileType, InkName]>> = {
  "running water": [TileType.Water, "blue"],
  "running oil": [TileType.Oil, "magenta"],
  "falling fire": [TileType.Fire, "orange"],
  "rising gas": [TileType.Gas, "lime"],
  "rising smoke": [TileType.Smoke, "grey"],
  "cave-in": [TileType.LooseWall, "brown"],
  chain: [TileType.Chain, "below"],
  slab: [TileType.Rubble, "brown"],
  counterweight: [TileType.Counterweight, "white"],
  "oil cask": [TileType.OilCask, "magenta"],
  "water butt": [TileType.WaterButt, "blue"],
  brazier: [TileType.Brazier, "orange"],
  bait: [TileType.Bait, "orange"],
};

/** For anything that an event or the queue can name. */
export function signOf(kind: Who["kind"], theme: Theme, rules: Ruleset): Sign {
  if (kind === "player") return ["@", "white"];
  if (kind === "lit bomb") return ["*", "orange"];
  if (kind === "note") return [theme.signs.note, "cyan"];
  if (isMonsterId(kind)) return [rules.monsters[kind].glyph, rules.monsters[kind].colour];
  if (isItemId(kind)) return itemSign(kind, theme, rules);
  const [type, ink] = FALLING[kind] ?? [TileType.Boulder, "brown"];
  return [theme.tileGlyphs[type] ?? "*", ink];
}

/** How a landmark is shown from the side. */
export function sideSign(type: TileType, { signs, tileGlyphs }: Theme): Sign {
  const stairs = type === TileType.StairsDown ? signs.down : type === TileType.StairsUp ? signs.up : undefined;
  return [stairs ?? tileGlyphs[type] ?? "", HOLES[type] ? "below" : TILES[type].fg];
}
