import { BARROW_PIECES } from "./barrow";
import { CISTERN_PIECES } from "./cistern";
import { FOUNDRY_PIECES } from "./foundry";
import { KILN_PIECES } from "./kiln";
import { QUARRY_PIECES } from "./quarry";
import type { SetPieceRow } from "./row";

/** The keys are permanent ids: saves store them. */
export const SET_PIECES: Readonly<Record<string, SetPieceRow>> = {
  ...BARROW_PIECES,
  ...CISTERN_PIECES,
  ...KILN_PIECES,
  ...QUARRY_PIECES,
  ...FOUNDRY_PIECES,
};
