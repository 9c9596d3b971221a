import { FIGHTING_RELICS } from "./relics/fighting";
import { FLOOR_RELICS } from "./relics/floors";
import type { RelicRow } from "./relics/row";

export type { RelicRow };

/** The keys are permanent ids. */
const ROWS = { ...FIGHTING_RELICS, ...FLOOR_RELICS };

export type RelicId = keyof typeof ROWS;
export const RELICS: Readonly<Record<RelicId, RelicRow>> = ROWS;
export const RELIC_IDS = Object.keys(ROWS) as readonly RelicId[];
