import * as v from "valibot";
import { type Command, RULES_VERSION } from "../../game/command";
import type { RunOptions, RunSnapshot } from "../../game/snapshot";
import { Flaw } from "../files/errors";
import { commandsOf, decodeReplay, type Replay } from "../replay/decode";
import { OPTIONS, SAVE } from "./schema";
import { impossibility } from "./validate";

export interface History {
  readonly start: RunOptions | RunSnapshot;
  readonly commands: readonly Command[];
}

/** The last stretch of a replay, if today's rules played it. */
export function historyIn({ stretches }: Replay): History | undefined {
  const stretch = stretches.at(-1);
  if (!stretch) return undefined;
  const [{ rules, turn, checkpoint, options }] = stretch.launches;
  const commands = commandsOf(stretch);
  if (rules !== RULES_VERSION) return undefined;
  if (v.is(SAVE.entries.run, checkpoint) && !impossibility(checkpoint)) return { start: checkpoint, commands };
  return turn === 0 && !checkpoint && v.is(OPTIONS, options) ? { start: options, commands } : undefined;
}

/** What a run's replay has of its way to this state. Undefined if some of that is lost. */
export function historyOf(replay: Buffer, now: RunSnapshot): History | undefined {
  let history: History | undefined;
  try {
    history = historyIn(decodeReplay(replay));
  } catch (error) {
    if (!(error instanceof Flaw)) throw error;
  }
  if (!history) return undefined;
  const turn = "floors" in history.start ? history.start.turn : 0;
  return turn + history.commands.length === now.turn ? history : undefined;
}
