import * as v from "valibot";
import { RULES_VERSION } from "../../game/command";
import type { History } from "../../game/game";
import type { RunSnapshot } from "../../game/snapshot";
import { Flaw } from "../files/errors";
import { commandsOf, decodeReplay, type Stretch } from "../replay/decode";
import { SAVE } from "./schema";
import { impossibility } from "./validate";

export type { History };

/** What a run's replay has of its way to this state. Undefined if some of that is lost. */
export function historyOf(replay: Buffer, now: RunSnapshot): History | undefined {
  let stretch: Stretch | undefined;
  try {
    stretch = decodeReplay(replay).stretches.at(-1);
  } catch (error) {
    if (!(error instanceof Flaw)) throw error;
  }
  if (!stretch) return undefined;
  const [{ rules, turn, checkpoint }] = stretch.launches;
  const commands = commandsOf(stretch);
  if (rules !== RULES_VERSION || turn + commands.length !== now.turn) return undefined;
  if (v.is(SAVE.entries.run, checkpoint) && !impossibility(checkpoint)) return { start: checkpoint, commands };
  return turn === 0 && !checkpoint ? { start: now.options, commands } : undefined;
}
