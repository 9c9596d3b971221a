// The engine for each version of the rules. A frozen one is loaded when a replay or a code first needs it.

import { cached } from "../../data/cached";
import { RULES_VERSION } from "../../game/command";
import type { RunOptions, RunSnapshot } from "../../game/snapshot";
import type { Origin, Steppable } from "../../game/timeline";
import { FROZEN_GLOBALS } from "./frozen-globals";
import * as LIVE from "./live-engine";

/** Bun has this, and a bundler replaces it. */
declare function require(path: string): { load(globals: typeof FROZEN_GLOBALS): Engine };

export interface EngineGame extends Steppable {
  hash(): string;
}

export interface Engine {
  readonly Game: new (from: RunOptions | RunSnapshot, rules?: number) => EngineGame;
  /** An engine without this carried on with older runs as they were, and wrote no checkpoints. */
  readonly upgradeRun?: (older: RunSnapshot, rules: number) => RunSnapshot;
  /** The engines from before there were codes lack this. */
  readonly puzzleOrigin?: (id: string, text: string) => Origin;
}

interface FrozenEngine {
  readonly release: string;
  /** What `bun run freeze` builds `frozen/RELEASE.js` from. */
  readonly commit: string;
  readonly rules: readonly number[];
  load(): Engine;
}

/** A row for each release, so that no later change can touch its replays. A bundler must see each path written out. */
export const FROZEN_ENGINES: readonly FrozenEngine[] = [
  {
    release: "1.1.0",
    commit: "58cfd4e917c6345685a2de36d2fd3f859febe98d",
    rules: [1, 2],
    load: (): Engine => require("./frozen/1.1.0.js").load(FROZEN_GLOBALS),
  },
  {
    release: "2.0.0",
    commit: "c621e2dca348a7908675875f08c2d377644ff7c7",
    rules: [3],
    load: (): Engine => require("./frozen/2.0.0.js").load(FROZEN_GLOBALS),
  },
];

const loaded = new Map<FrozenEngine, Engine>();

export function engineFor(rules: number): Engine | undefined {
  const frozen = FROZEN_ENGINES.find((each) => each.rules.includes(rules));
  if (frozen) return cached(loaded, frozen, frozen.load);
  return rules === RULES_VERSION ? LIVE : undefined;
}
