import { type Command, RULES_VERSION } from "../../game/command";
import type { Game } from "../../game/game";
import type { RunSnapshot } from "../../game/snapshot";
import { newRunId, replayPath } from "../files/paths";
import { ReplayEncoder } from "../replay/encode";
import { ReplayFile } from "../replay/file";
import type { Ending } from "../replay/format";
import type { Frame } from "../replay/frame-diff";
import type { FinishedRun } from "../scores/morgue";
import { encodeSave, type OlderRules, type Save } from "./encode";
import { type History, historyOf } from "./history";
import { EMPTY_JOURNAL, type Journal } from "./journal";

/** The first version that a run had, and each later one that played a turn of it. */
function rulesPlayed(versions: readonly OlderRules[]): number[] {
  return versions.filter(({ until }, index) => until > (versions[index - 1]?.until ?? -1)).map(({ rules }) => rules);
}

/** The run being played, as its files should have it. */
export class LiveRun {
  readonly id: string;
  readonly replayFile: ReplayFile;
  /** As of the last accepted command. The game itself is not read later, as a step that threw may have half changed it. */
  snapshot: RunSnapshot;
  /** There is something that the save lacks. */
  isUnsaved = true;
  isOver = false;
  private readonly startedAt: number;
  private readonly olderRules: readonly OlderRules[];
  private readonly encoder: ReplayEncoder;
  private journal: Journal;
  private journalText = "";
  private markedBytes = 0;
  private shownAt = performance.now();

  constructor(
    dataDir: string,
    private readonly game: Game,
    save?: Save,
  ) {
    this.snapshot = game.snapshot();
    this.startedAt = save?.startedAt ?? Date.now();
    this.id = save?.id ?? newRunId(game.run.options.seed, this.startedAt);
    this.journal = save?.journal ?? EMPTY_JOURNAL;
    const path = replayPath(dataDir, this.id);
    this.replayFile = save ? ReplayFile.resume(path, save.replay) : ReplayFile.begin(path);
    const isUpgraded = save !== undefined && save.rules < RULES_VERSION;
    const leftBehind = isUpgraded ? [{ rules: save.rules, until: save.run.turn }] : [];
    this.olderRules = [...(save?.olderRules ?? []), ...leftBehind];
    this.encoder = new ReplayEncoder(this.snapshot, isUpgraded);
    // A run that is loaded only to be asked about is left as it was.
    if (save) this.isUnsaved = false;
  }

  record(command: Command): void {
    this.snapshot = this.game.snapshot();
    this.encoder.play(command, this.snapshot);
    this.isUnsaved = true;
  }

  /** True if there is anything new to write. */
  show(frame: Frame, journal: Journal): boolean {
    const now = performance.now();
    const isNew = this.encoder.show(
      frame,
      this.game.currentZone.id,
      this.game.currentFloor,
      Math.round(now - this.shownAt),
    );
    if (isNew) this.shownAt = now;
    const text = JSON.stringify(journal);
    this.isUnsaved ||= text !== this.journalText;
    this.journal = journal;
    this.journalText = text;
    return isNew || this.isUnsaved;
  }

  get wasShown(): boolean {
    return this.encoder.lastFrame !== undefined;
  }

  /** So that the last save before the game stops marks the whole of its replay. */
  settle(): void {
    this.flush();
    this.isUnsaved ||= this.replayFile.mark.bytes !== this.markedBytes;
  }

  /** Moves what has been recorded into the replay file's bytes, in memory. */
  flush(): void {
    this.replayFile.append(this.encoder.takeBlocks());
  }

  encode(): Buffer {
    const { id, startedAt, journal } = this;
    this.markedBytes = this.replayFile.mark.bytes;
    return encodeSave({
      id,
      startedAt,
      rules: RULES_VERSION,
      olderRules: this.olderRules,
      replay: this.replayFile.mark,
      journal,
      run: this.snapshot,
    });
  }

  end(ending: Ending): FinishedRun {
    this.isOver = true;
    this.isUnsaved = false;
    this.encoder.end(ending);
    this.flush();
    const { id, startedAt, journal, snapshot: run } = this;
    const rules = rulesPlayed([...this.olderRules, { rules: RULES_VERSION, until: run.turn }]);
    return { id, startedAt, endedAt: Date.now(), ending, rules, run, journal, screen: this.encoder.lastFrame };
  }

  history(): History | undefined {
    this.flush();
    return historyOf(this.replayFile.bytes, this.snapshot);
  }
}
