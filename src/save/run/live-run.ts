import { type Command, RULES_VERSION } from "../../game/command";
import type { Game } from "../../game/game";
import type { RunSnapshot } from "../../game/snapshot";
import { newRunId, replayPath } from "../files/paths";
import { replayReader } from "../readers";
import { ReplayEncoder } from "../replay/encode";
import { ReplayFile } from "../replay/file";
import type { Ending } from "../replay/format";
import type { Frame } from "../replay/frame-diff";
import type { FinishedRun } from "../scores/morgue";
import { encodeSave, type Save } from "./encode";
import { EMPTY_JOURNAL, type Journal } from "./journal";

/** Hashing a long walk all at once would hold up the next key, so it is done this many turns at a time. */
const HASHES_AT_ONCE = 2;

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
    this.encoder = new ReplayEncoder(this.snapshot);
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

  get owesHashes(): boolean {
    return this.encoder.owesHashes;
  }

  get wasShown(): boolean {
    return this.encoder.lastFrame !== undefined;
  }

  hash(): void {
    this.encoder.hash(HASHES_AT_ONCE);
  }

  /** Catches up on all that was put off, so that the last save of a sitting marks the whole of its replay. */
  settle(): void {
    this.encoder.hash(Number.POSITIVE_INFINITY);
    this.wind();
    this.isUnsaved ||= this.replayFile.mark.bytes !== this.markedBytes;
  }

  /** Moves what has been recorded onto the tape, in memory. */
  wind(): void {
    this.replayFile.append(this.encoder.takeBlocks());
  }

  encode(): Buffer {
    const { id, startedAt, journal } = this;
    this.markedBytes = this.replayFile.mark.bytes;
    return encodeSave({
      id,
      startedAt,
      rules: RULES_VERSION,
      replay: this.replayFile.mark,
      journal,
      run: this.snapshot,
    });
  }

  end(ending: Ending): FinishedRun {
    this.isOver = true;
    this.isUnsaved = false;
    this.encoder.end(ending);
    this.wind();
    const { id, startedAt, journal } = this;
    return { id, startedAt, endedAt: Date.now(), ending, run: this.snapshot, journal, screen: this.encoder.lastFrame };
  }

  commands(): readonly Command[] | undefined {
    this.wind();
    try {
      const { decodeReplay, commandsOf, underOtherRules } = replayReader();
      const replay = decodeReplay(this.replayFile.bytes);
      const { commands } = commandsOf(replay);
      return !underOtherRules(replay) && commands.length === this.snapshot.turn ? commands : undefined;
    } catch {
      // A replay that cannot be read is the same as one that is lost.
      return undefined;
    }
  }
}
