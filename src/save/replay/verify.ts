import { dequal } from "dequal";
import * as v from "valibot";
import { version } from "../../../package.json";
import { RULES_VERSION } from "../../game/command";
import { plainText, reasonOf } from "../files/errors";
import { OPTIONS } from "../run/schema";
import type { Replay, Stretch } from "./decode";
import { type Engine, type EngineGame, engineFor } from "./engines";
import type { Launch } from "./format";

interface Verification {
  readonly ok: boolean;
  /** A sentence for the player. */
  readonly text: string;
}

/** Its message is the verdict. */
class Unverified extends Error {}

/** Plays each stretch of a replay on the engine that recorded it, and compares every recorded hash. */
export function verifyReplay(replay: Replay, onTurn?: (turn: number) => void): Verification {
  const playthrough = new Playthrough(onTurn);
  try {
    for (const launch of replay.stretches.flatMap((stretch) => stretch.launches)) engineOf(launch);
    for (const stretch of replay.stretches) playthrough.play(stretch);
    return { ok: true, text: playthrough.conclude(replay) };
  } catch (error) {
    const failure =
      error instanceof Unverified ? error : playthrough.differs(`the game fails there (${reasonOf(error)})`);
    return { ok: false, text: plainText(failure.message) };
  }
}

function engineOf({ rules, release }: Launch): Engine {
  const engine = engineFor(rules);
  if (engine) return engine;
  throw new Unverified(
    `This replay was made under other rules (rules ${rules}, release ${release.slice(0, 20)}; this is rules ` +
      `${RULES_VERSION}, release ${version}), so it cannot be verified here. Upgrade Hollowdeep.`,
  );
}

class Playthrough {
  private turn = 0;
  /** The rules of the stretch last played, and its game. */
  private last: { readonly rules: number; readonly game: EngineGame } | undefined;

  constructor(private readonly onTurn: ((turn: number) => void) | undefined) {}

  play(stretch: Stretch): void {
    const [first] = stretch.launches;
    if (first.turn !== this.turn) throw this.stopsShort("the commands that follow are missing");
    const game = this.gameAt(first);
    this.last = { rules: first.rules, game };
    const matches = (): boolean => !stretch.hashes.has(this.turn) || stretch.hashes.get(this.turn) === game.hash();
    const wrongHash = "the state does not match the recorded hash";
    if (!matches()) throw this.differs(first.checkpoint ? wrongHash : "its seed now gives another world");
    for (const command of stretch.commands) {
      this.turn++;
      this.onTurn?.(this.turn);
      const result = game.step(command);
      if (!result.ok) throw this.differs(`its command is refused (${result.refusal})`);
      if (!matches()) throw this.differs(wrongHash);
    }
  }

  conclude({ stretches, end, damaged, lastTurn }: Replay): string {
    if (damaged) throw this.stopsShort("the file is damaged from there on");
    if (lastTurn > this.turn) throw this.stopsShort("the commands that follow are missing");
    const hash = stretches.at(-1)?.hashes.get(this.turn);
    if (!hash) throw new Unverified(`The replay has no hash for its last turn, ${this.turn}, to check against.`);
    const count = stretches.reduce((sum, { hashes }) => sum + hashes.size, 0);
    return `Verified: all ${count} hashes match, to turn ${this.turn} (${plainText(end?.ending ?? "unfinished").slice(0, 20)}; ${hash}).`;
  }

  differs(how: string): Unverified {
    return new Unverified(`The replay differs at turn ${this.turn}: ${how}.`);
  }

  private stopsShort(why: string): Unverified {
    return new Unverified(`The replay matches up to turn ${this.turn}, but ${why}.`);
  }

  /** A checkpoint is not trusted: the state that the stretch before led to is upgraded again, and compared with it. */
  private gameAt(launch: Launch): EngineGame {
    const { options, rules, checkpoint } = launch;
    const { Game, upgradeRun } = engineOf(launch);
    if (!checkpoint) {
      if (!v.is(OPTIONS, options)) throw new Unverified("This replay is damaged: it does not say how its run began.");
      try {
        return new Game(options, rules);
      } catch (error) {
        throw new Unverified(`This replay is damaged: no run can begin as it says. ${reasonOf(error)}`);
      }
    }
    const { last } = this;
    const run = last && last.rules < rules ? upgradeRun?.(last.game.snapshot(), last.rules) : undefined;
    if (run && dequal(JSON.parse(JSON.stringify(run)), checkpoint)) return new Game(run);
    throw this.differs(`its checkpoint for rules ${rules} does not follow from the turns before it`);
  }
}
