import { BARROW } from "./dungeons/barrow";
import { CISTERN } from "./dungeons/cistern";
import { FOUNDRY } from "./dungeons/foundry";
import { KILN } from "./dungeons/kiln";
import { QUARRY } from "./dungeons/quarry";
import { WARREN } from "./dungeons/warren";

/** The keys are permanent ids. Where no room lies beneath, a row's holes are dug as pits and its cracks left out. */
export const DUNGEONS = {
  barrow: BARROW,
  warren: WARREN,
  cistern: CISTERN,
  kiln: KILN,
  quarry: QUARRY,
  boss: FOUNDRY,
} as const;
