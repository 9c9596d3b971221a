import { type Command, RULES_VERSION } from "../game/command";
import type { Game } from "../game/game";
import type { RunSnapshot } from "../game/snapshot";
import type { Ending } from "./entries";
import { newRunId, replayPath } from "./folder";
import type { Frame } from "./frames";
import { EMPTY_JOURNAL, type Journal } from "./journal";
import type { FinishedRun } from "./morgue";
import { replayReader } from "./readers";
import { Recorder } from "./recorder";
import { encodeSave, type Save } from "./save-file";
import { Tape } from "./tape";

/** Hashing a long walk all at once would hold up the next key, so it is done this many turns at a time. */
const HASHES_AT_ONCE = 2;

/** The run being played, as its files should have it. */
export class LiveRun {
  readonly id: string;
  readonly tape: Tape;
  /** As of the last accepted command. The game itself is not read later, as a step that threw may have half changed it. */
  snapshot: RunSnapshot;
  /** There is something that the save lacks. */
  isUnsaved = true;
  isOver = false;
  private readonly startedAt: number;
  private readonly recorder: Recorder;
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
    this.tape = save ? Tape.resume(path, save.replay) : Tape.begin(path);
    this.recorder = new Recorder(this.snapshot);
    // A run that is loaded only to be asked about is left as it was.
    if (save) this.isUnsaved = false;
  }

  record(command: Command): void {
    this.snapshot = this.game.snapshot();
    this.recorder.play(command, this.snapshot);
    this.isUnsaved = true;
  }

  /** True if there is anything new to write. */
  show(frame: Frame, journal: Journal): boolean {
    const now = performance.now();
    const isNew = this.recorder.show(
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
    return this.recorder.owesHashes;
  }

  get wasShown(): boolean {
    return this.recorder.lastFrame !== undefined;
  }

  hash(): void {
    this.recorder.hash(HASHES_AT_ONCE);
  }

  /** Catches up on all that was put off, so that the last save of a sitting marks the whole of its replay. */
  settle(): void {
    this.recorder.hash(Number.POSITIVE_INFINITY);
    this.wind();
    this.isUnsaved ||= this.tape.mark.bytes !== this.markedBytes;
  }

  /** Moves what has been recorded onto the tape, in memory. */
  wind(): void {
    this.tape.append(this.recorder.takeBlocks());
  }

  encode(): Buffer {
    const { id, startedAt, journal } = this;
    this.markedBytes = this.tape.mark.bytes;
    return encodeSave({ id, startedAt, rules: RULES_VERSION, replay: this.tape.mark, journal, run: this.snapshot });
  }

  end(ending: Ending): FinishedRun {
    this.isOver = true;
    this.isUnsaved = false;
    this.recorder.end(ending);
    this.wind();
    const { id, startedAt, journal } = this;
    return { id, startedAt, endedAt: Date.now(), ending, run: this.snapshot, journal, screen: this.recorder.lastFrame };
  }

  commands(): readonly Command[] | undefined {
    this.wind();
    try {
      const { decodeReplay, commandsOf, underOtherRules } = replayReader();
      const replay = decodeReplay(this.tape.bytes);
      const { commands } = commandsOf(replay);
      return !underOtherRules(replay) && commands.length === this.snapshot.turn ? commands : undefined;
    } catch {
      // A replay that cannot be read is the same as one that is lost.
      return undefined;
    }
  }
}
