import { concatBytes } from "@noble/hashes/utils.js";
import { cached, keepingLast } from "../../data/cached";
import type { FloorSnapshot, RunSnapshot } from "../../game/snapshot";
import { heading, packBlock } from "../files/blocks";
import type { Journal } from "./journal";
import { SAVE_FORMAT } from "./migrations";

/** How much of the run's replay goes with a save. What follows was played after it, and is cut off on resuming. */
export interface ReplayMark {
  readonly bytes: number;
  readonly crc: number;
}

/** A version of the rules that a run has left behind, and the turn at which it did. */
export interface OlderRules {
  readonly rules: number;
  readonly until: number;
}

/** All that a save holds. */
export interface Save {
  readonly id: string;
  /** In milliseconds since 1970. */
  readonly startedAt: number;
  /** Those that played it last. A save that has been read holds `run` as today's rules have it. */
  readonly rules: number;
  readonly olderRules?: readonly OlderRules[];
  readonly replay: ReplayMark;
  readonly journal: Journal;
  readonly run: RunSnapshot;
}

const HEADING = heading("save", SAVE_FORMAT);
const floorBlocks = new WeakMap<FloorSnapshot, Uint8Array>();

/** A frozen floor is the same object in every snapshot, so it is serialised, packed and checksummed once. */
function packFloor(floor: FloorSnapshot): Uint8Array {
  return cached(floorBlocks, floor, () => packBlock(JSON.stringify(floor)));
}

const packJournal = keepingLast((journal: Journal): Uint8Array => packBlock(JSON.stringify(journal)));

/** A head, in which `run.floors` is a count; the journal; then each floor. */
export function encodeSave({ journal, run, ...head }: Save): Uint8Array {
  const first = packBlock(JSON.stringify({ ...head, run: { ...run, floors: run.floors.length } }));
  return concatBytes(HEADING, first, packJournal(journal), ...run.floors.map(packFloor));
}
