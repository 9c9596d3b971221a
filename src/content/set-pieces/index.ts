import { COMPLICATIONS } from "./complications";
import { PRIZES } from "./prizes";
import type { SetPieceRow } from "./row";
import { LAIRS, TARGETS } from "./targets";
import { WAYS } from "./ways";

/** The parts that trap sites are made of. Saves store the keys, and may hold some that are no longer here. */
export const SET_PIECES: Readonly<Record<string, SetPieceRow>> = {
  ...TARGETS,
  ...LAIRS,
  ...WAYS,
  ...COMPLICATIONS,
  ...PRIZES,
};
