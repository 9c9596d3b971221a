import { GEAR, type ItemId, isTool, isWeapon } from "../../content/items";
import type { Ink } from "../text";
import type { Theme } from "./theme";

export function itemSign(kind: ItemId, theme: Theme): readonly [glyph: string, ink: Ink] {
  if (isWeapon(kind)) return [")", "white"];
  return [isTool(kind) ? "(" : theme.signs.potion, GEAR[kind].colour];
}
