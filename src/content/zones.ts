import { BARROW } from "./dungeons/barrow";
import { CISTERN } from "./dungeons/cistern";
import { FOUNDRY } from "./dungeons/foundry";
import { KILN } from "./dungeons/kiln";
import { QUARRY } from "./dungeons/quarry";
import { WARREN } from "./dungeons/warren";
import { OVERWORLD } from "./overworld";
import type { ZoneKind, ZoneRow } from "./zone-row";

/** The keys are permanent ids. Where no room lies beneath, a row's holes are dug as pits and its cracks left out. */
const DUNGEONS = {
  barrow: BARROW,
  warren: WARREN,
  cistern: CISTERN,
  kiln: KILN,
  quarry: QUARRY,
  boss: FOUNDRY,
} as const;

export type ZoneId = keyof typeof OVERWORLD | keyof typeof DUNGEONS;

export const ZONES: Readonly<Record<ZoneId, ZoneRow>> = { ...OVERWORLD, ...DUNGEONS };
export const ZONE_IDS = Object.keys(ZONES) as readonly ZoneId[];
/** Where a run begins. */
export const SURFACE: ZoneId = "heath";
/** Those that a new world has. */
export const WORLD_ZONES: readonly ZoneId[] = [SURFACE, ...(Object.keys(DUNGEONS) as ZoneId[])];

export function isZoneId(id: string): id is ZoneId {
  return Object.hasOwn(ZONES, id);
}

export function zonesOfKind(kind: ZoneKind): ZoneId[] {
  return ZONE_IDS.filter((id) => ZONES[id].kind === kind);
}
