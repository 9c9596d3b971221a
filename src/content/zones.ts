import { DUNGEONS } from "./dungeons";
import { OVERWORLD } from "./overworld";
import type { ZoneKind, ZoneRow } from "./zone-row";

export type ZoneId = keyof typeof OVERWORLD | keyof typeof DUNGEONS;

export const ZONES: Readonly<Record<ZoneId, ZoneRow>> = { ...OVERWORLD, ...DUNGEONS };
export const ZONE_IDS = Object.keys(ZONES) as readonly ZoneId[];
export const FIRST_ZONE: ZoneId = "heath";

export function isZoneId(id: string): id is ZoneId {
  return Object.hasOwn(ZONES, id);
}

export function zonesOfKind(kind: ZoneKind): ZoneId[] {
  return ZONE_IDS.filter((id) => ZONES[id].kind === kind);
}

export function dungeonsIn(overworld: ZoneId): ZoneId[] {
  return ZONE_IDS.filter((id) => ZONES[id].parent === overworld);
}

/** The overworld zone that holds a dungeon's entrance; an overworld zone's own id. */
export function surfaceOf(id: ZoneId): ZoneId {
  const { parent } = ZONES[id];
  return parent !== undefined && isZoneId(parent) ? parent : id;
}
