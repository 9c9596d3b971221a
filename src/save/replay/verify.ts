import * as v from "valibot";
import { version } from "../../../package.json";
import { OLDEST_RULES, RULES_VERSION } from "../../game/command";
import { Game } from "../../game/game";
import { plainText, reasonOf } from "../files/errors";
import { OPTIONS } from "../run/schema";
import { commandsOf, type Replay } from "./decode";

export interface Verdict {
  readonly ok: boolean;
  /** A sentence for the player. */
  readonly text: string;
}

function fails(text: string): Verdict {
  return { ok: false, text: plainText(text) };
}

/** Plays a replay's commands under the rules that its run began with, and compares every recorded hash. */
export function verifyReplay(replay: Replay): Verdict {
  const other = replay.sittings.find(({ rules }) => rules < OLDEST_RULES || rules > RULES_VERSION);
  if (other) {
    const made = `rules ${other.rules}, release ${other.release.slice(0, 20)}`;
    return fails(
      `This replay was made under other rules (${made}; this is rules ${RULES_VERSION}, release ${version}), ` +
        "so it cannot be verified here. It can still be watched: leave out --verify.",
    );
  }
  const { options, rules } = replay.sittings[0];
  if (!v.is(OPTIONS, options)) return fails("This replay is damaged: it does not say how its run began.");
  const { commands, complete } = commandsOf(replay);
  let turn = 0;
  try {
    const game = new Game(options, rules);
    const differs = (): boolean => replay.hashes.has(turn) && replay.hashes.get(turn) !== game.hash();
    if (differs()) return fails("The replay differs at turn 0: its seed now gives another world.");
    for (const command of commands) {
      turn++;
      const result = game.step(command);
      if (!result.ok) return fails(`The replay differs at turn ${turn}: its command is refused (${result.refusal}).`);
      if (differs()) return fails(`The replay differs at turn ${turn}: the state does not match the recorded hash.`);
    }
  } catch (error) {
    return fails(`The replay differs at turn ${turn}: the game fails there (${reasonOf(error)}).`);
  }
  if (replay.damaged) return fails(`The replay matches up to turn ${turn}, but the file is damaged from there on.`);
  if (!complete) return fails(`The replay matches up to turn ${turn}, but the commands that follow are missing.`);
  if (!replay.hashes.has(turn)) return fails(`The replay has no hash for its last turn, ${turn}, to check against.`);
  const state = replay.end ? plainText(replay.end.ending).slice(0, 20) : "unfinished";
  const hash = replay.hashes.get(turn);
  return { ok: true, text: `Verified: all ${replay.hashes.size} hashes match, to turn ${turn} (${state}; ${hash}).` };
}
