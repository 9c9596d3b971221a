import * as v from "valibot";
import { RULES_VERSION } from "../../game/command";
import { upgradeRun } from "../../game/upgrade";
import { readHeading, soundBlocks, unpackBlocks } from "../files/blocks";
import { Flaw } from "../files/errors";
import { assertShape, count } from "../files/shape";
import type { Save } from "./encode";
import { MIGRATIONS, type Migration, migrate } from "./migrations";
import { SAVE } from "./schema";
import { impossibility } from "./validate";

/** What every format's first block has. */
const HEAD = v.looseObject({ rules: count, run: v.looseObject({ floors: count }) });

/** Release 1.1.0 marked every save as rules 2, though it played a run of 1.0.0 under rules 1. Its hero says which. */
function rulesOf({ rules, run }: Save): number {
  if (rules !== 2) return rules;
  return run.floors.some((floor) => floor.entities.some((thing) => thing.hero?.rules === 2)) ? 2 : 1;
}

/** The schema is of today's state, so an older one can only be checked afterwards. */
function upgrade(unchecked: Save): unknown {
  const rules = rulesOf(unchecked);
  return rules < RULES_VERSION ? { ...unchecked, rules, run: upgradeRun(unchecked.run, rules) } : unchecked;
}

/** Throws a `Flaw`, and nothing else, for bytes that are not a sound save. */
export function decodeSave(bytes: Uint8Array, migrations: readonly Migration[] = MIGRATIONS): Save {
  const { format, end: start } = readHeading(bytes, "save", migrations.length + 1);
  const { payloads, end } = soundBlocks(bytes, start);
  if (end < bytes.length) throw new Flaw("is damaged (a checksum does not match)");
  const [head, journal, ...floors] = unpackBlocks(payloads, "save");
  assertShape(HEAD, head);
  // Newer rules may bring new monsters without a new format, and those must not be taken for damage.
  if (head.rules > RULES_VERSION) throw new Flaw(`comes from a newer release (rules ${head.rules})`, "newer");
  if (floors.length !== head.run.floors) throw new Flaw("is damaged (it is cut short)");

  let save: unknown;
  try {
    save = upgrade(migrate({ ...head, journal, run: { ...head.run, floors } }, format, migrations) as Save);
  } catch {
    throw new Flaw(`is damaged (it is not a valid save of format ${format})`);
  }
  assertShape(SAVE, save);
  const reason = impossibility(save.run);
  if (reason) throw new Flaw(`is damaged (${reason})`);
  return save;
}
