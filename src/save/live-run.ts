import { type Command, RULES_VERSION } from "../game/command";
import { Game, originAt } from "../game/game";
import { hashRun } from "../game/hash";
import type { RunSnapshot } from "../game/snapshot";
import { Timeline } from "../game/timeline";
import { CodeError } from "./code/limits";
import { type Story, setPrologue, storyOfReplay, storyUpTo } from "./code/story";
import { Flaw } from "./files/errors";
import { newRunId, replayPath } from "./files/paths";
import type { Archive } from "./files/storage";
import { decodeReplay, type Stretch, startOf } from "./replay/decode";
import { ReplayEncoder } from "./replay/encode";
import { ReplayFile } from "./replay/file";
import type { Ending } from "./replay/format";
import { encodeSave, type OlderRules, type Save } from "./run/encode";
import { EMPTY_JOURNAL, type Journal } from "./run/journal";
import type { FinishedRun } from "./scores/morgue";

/** The first version that a run had, and each later one that played a turn of it. */
function rulesPlayed(versions: readonly OlderRules[]): number[] {
  return versions.filter(({ until }, index) => until > (versions[index - 1]?.until ?? -1)).map(({ rules }) => rules);
}

/** A replay's last stretch, if it leads to this state under today's rules. */
function timelineTo(state: RunSnapshot, replay: Uint8Array): Timeline | undefined {
  let stretch: Stretch | undefined;
  try {
    stretch = decodeReplay(replay).stretches.at(-1);
  } catch (error) {
    if (!(error instanceof Flaw)) throw error;
  }
  if (stretch?.launches[0].rules !== RULES_VERSION) return undefined;
  const start = startOf(stretch);
  const timeline = start && Timeline.of(originAt(start), stretch.commands);
  if (timeline?.turn !== state.turn || stretch.hashes.get(state.turn) !== hashRun(state)) return undefined;
  timeline.store(state);
  return timeline;
}

/** The run being played, as its files should have it. */
export class LiveRun {
  readonly id: string;
  readonly game: Game;
  readonly replayFile: ReplayFile;
  /** As of the last accepted command. The game itself is not read later, as a step that threw may have half changed it. */
  snapshot: RunSnapshot;
  journal: Journal;
  /** There is something that the save lacks. A run that is loaded only to be asked about is left as it was. */
  isUnsaved: boolean;
  isOver = false;
  private readonly startedAt: number;
  private readonly olderRules: readonly OlderRules[];
  private readonly encoder: ReplayEncoder;
  private playedAt: number;

  constructor(
    private readonly archive: Archive,
    from: Game | Save,
  ) {
    const save = from instanceof Game ? undefined : from;
    this.snapshot = from instanceof Game ? from.snapshot() : from.run;
    this.playedAt = archive.clock.date();
    this.startedAt = save?.startedAt ?? this.playedAt;
    this.id = save?.id ?? newRunId(this.snapshot.options.seed, this.startedAt);
    this.journal = save?.journal ?? EMPTY_JOURNAL;
    this.isUnsaved = !save;
    this.replayFile = new ReplayFile(archive, replayPath(this.id), save?.replay);
    const isUpgraded = save !== undefined && save.rules < RULES_VERSION;
    this.olderRules = [
      ...(save?.olderRules ?? []),
      ...(isUpgraded ? [{ rules: save.rules, until: save.run.turn }] : []),
    ];
    const recorded = save && !isUpgraded ? timelineTo(save.run, this.replayFile.bytes) : undefined;
    this.game = from instanceof Game ? from : new Game(recorded ?? from.run);
    const { turn, origin } = this.game.timeline;
    this.encoder = new ReplayEncoder(this.snapshot, !recorded && (turn > 0 || "floors" in origin.start));
    if ("floors" in origin.start) setPrologue(origin, () => this.prologue());
  }

  /** What led to the checkpoint that the game's timeline begins at. */
  private prologue(): Story | undefined {
    const { firstTurn } = this.game.timeline;
    this.flush();
    try {
      const { start, stretches } = storyUpTo(storyOfReplay(decodeReplay(this.replayFile.bytes), firstTurn), firstTurn);
      return stretches.length > 1 ? { start, stretches: stretches.slice(0, -1) } : undefined;
    } catch (error) {
      if (error instanceof Flaw || error instanceof CodeError) return undefined;
      throw error;
    }
  }

  record(command: Command): void {
    const now = this.archive.clock.date();
    this.snapshot = this.game.snapshot();
    this.encoder.play(command, this.snapshot, now - this.playedAt);
    [this.playedAt, this.isUnsaved] = [now, true];
  }

  /** Moves what has been recorded into the replay file's bytes, in memory. */
  flush(): void {
    const blocks = this.encoder.takeBlocks();
    this.replayFile.append(blocks);
    // The save marks how much of the replay goes with it.
    this.isUnsaved ||= blocks.length > 0;
  }

  encode(): Uint8Array {
    const { id, startedAt, olderRules, journal, snapshot: run } = this;
    return encodeSave({ id, startedAt, rules: RULES_VERSION, olderRules, replay: this.replayFile.mark, journal, run });
  }

  end(ending: Ending, screen: readonly string[]): FinishedRun {
    this.isOver = true;
    this.encoder.end(ending);
    this.flush();
    const { id, startedAt, journal, snapshot: run } = this;
    const rules = rulesPlayed([...this.olderRules, { rules: RULES_VERSION, until: run.turn }]);
    return { id, startedAt, endedAt: this.archive.clock.date(), ending, rules, run, journal, screen };
  }
}
