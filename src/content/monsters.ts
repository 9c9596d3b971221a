import { BELLFOUNDER } from "./boss";
import { KEEPERS } from "./keepers";
import type { Attack, MonsterRow } from "./monster-row";
import { attackIn } from "./monster-row";
import { BARROW_MONSTERS } from "./monsters/barrow";
import { CISTERN_MONSTERS } from "./monsters/cistern";
import { COMMON_MONSTERS } from "./monsters/common";
import { KILN_MONSTERS } from "./monsters/kiln";
import { QUARRY_MONSTERS } from "./monsters/quarry";
import { WARREN_MONSTERS } from "./monsters/warren";
import { CASTING, MOULDER } from "./moulder";

// The bestiary and the codex list monsters in the table's order, in which these stand apart from their fellows.
const { brute, hound, ...common } = COMMON_MONSTERS;
const { ooze, ...cistern } = CISTERN_MONSTERS;
const { adder, broodmother, ...warren } = WARREN_MONSTERS;

/** The keys are permanent ids: saves and scores store them. */
const ROWS = {
  ...common,
  ...cistern,
  ...KILN_MONSTERS,
  ...QUARRY_MONSTERS,
  adder,
  ...BARROW_MONSTERS,
  ooze,
  ...warren,
  brute,
  broodmother,
  hound,
  boss: BELLFOUNDER,
  ...KEEPERS,
  moulder: MOULDER,
  casting: CASTING,
} as const satisfies Record<string, MonsterRow>;

export type MonsterId = keyof typeof ROWS;
export const MONSTERS: Readonly<Record<MonsterId, MonsterRow>> = ROWS;
export const MONSTER_IDS = Object.keys(ROWS) as readonly MonsterId[];

export function isMonsterId(id: string): id is MonsterId {
  return Object.hasOwn(ROWS, id);
}

export function attackOf(kind: MonsterId, id: string): Attack | undefined {
  return attackIn(MONSTERS[kind], id);
}
