import { concatBytes } from "@noble/hashes/utils.js";
import { version } from "../../../package.json";
import { type Command, RULES_VERSION } from "../../game/command";
import { hashRun } from "../../game/hash";
import type { RunSnapshot } from "../../game/snapshot";
import type { Timeline } from "../../game/timeline";
import { heading, packBlock, soundBlocks, unpackLines } from "../files/blocks";
import { type Ending, type Entry, MOST_TURNS, REPLAY_FORMAT } from "./format";

export const REPLAY_HEADING = heading("replay", REPLAY_FORMAT);

/** Text of this length fits a block even if it cannot be compressed. */
const BLOCK_TEXT = 48 * 1024;
const COMMANDS_PER_ENTRY = 500;
/** A longer pause is not shown, and would only tell when the player was away. */
const LONGEST_MS = 1000;

function blocksOf(lines: Iterable<string>): Uint8Array[] {
  const blocks: Uint8Array[] = [];
  let text = "";
  for (const line of lines) {
    if (text && text.length + line.length > BLOCK_TEXT) {
      blocks.push(packBlock(text));
      text = "";
    }
    text += text ? `\n${line}` : line;
  }
  return text ? [...blocks, packBlock(text)] : blocks;
}

/** Turns what is played into a replay's blocks. It touches no file. */
export class ReplayEncoder {
  private lines: string[] = [];
  /** Their states are hashed once the frame is out. */
  private turns: { readonly command: Command; readonly after: RunSnapshot; readonly ms?: number }[] = [];
  private turn: number;

  /** A checkpoint is needed where the replay so far does not lead to `start` under today's rules. */
  constructor(start: RunSnapshot, needsCheckpoint: boolean) {
    const { turn, options } = start;
    const checkpoint = needsCheckpoint ? start : undefined;
    this.turn = turn;
    if (turn > MOST_TURNS) return;
    this.add({ type: "sitting", turn, release: version, rules: RULES_VERSION, options, checkpoint });
    this.add({ type: "hash", turn, hash: hashRun(start) });
  }

  /** `ms` is the time since the command before, if anybody was at the keys. */
  play(command: Command, after: RunSnapshot, ms?: number): void {
    if (after.turn > MOST_TURNS) return;
    this.turn = after.turn;
    if (this.turns.push({ command, after, ms }) >= COMMANDS_PER_ENTRY) this.listTurns();
  }

  end(ending: Ending): void {
    this.listTurns();
    if (this.turn < MOST_TURNS) this.add({ type: "end", turn: this.turn, ending });
  }

  /** All that has been recorded since the last call. */
  takeBlocks(): Uint8Array[] {
    this.listTurns();
    return blocksOf(this.lines.splice(0));
  }

  private listTurns(): void {
    const turns = this.turns.splice(0);
    if (turns.length === 0) return;
    const rounded = (ms: number): number => 10 * Math.round(Math.max(0, Math.min(LONGEST_MS, ms)) / 10);
    const ms = turns.flatMap((each) => (each.ms === undefined ? [] : rounded(each.ms)));
    this.add({ type: "commands", turn: this.turn - turns.length, commands: turns.map(({ command }) => command), ms });
    for (const { after } of turns) this.add({ type: "hash", turn: after.turn, hash: hashRun(after) });
  }

  private add(entry: Entry): void {
    this.lines.push(JSON.stringify(entry));
  }
}

/** The replay of a game that is over, under today's rules. */
export function encodeReplay(timeline: Timeline): Uint8Array {
  let last = timeline.at(0).state;
  const encoder = new ReplayEncoder(last, "floors" in timeline.origin.start);
  for (const { timeline: sofar, state } of timeline.forwards(0)) {
    if (sofar.command) encoder.play(sofar.command, state);
    last = state;
  }
  encoder.end(last.outcome?.result ?? "abandoned");
  return concatBytes(REPLAY_HEADING, ...encoder.takeBlocks());
}

/** The same in a few large blocks and long entries. A run is recorded in a block a key, which is too little to compress. */
export function compacted(replay: Uint8Array): Uint8Array {
  const entries: Entry[] = [];
  let played: { type: "commands"; turn: number; commands: Command[]; ms: number[] } | undefined;
  for (const [line] of unpackLines(soundBlocks(replay, REPLAY_HEADING.length).payloads, "replay")) {
    const entry: Entry = JSON.parse(line);
    // An older release's frames would keep the player waiting, for little gain.
    if (entry.type === "frame") return replay;
    if (entry.type !== "commands" || entry.ms?.length !== entry.commands.length) {
      if (entry.type !== "hash") played = undefined;
      entries.push(entry);
    } else if (
      played &&
      played.commands.length < COMMANDS_PER_ENTRY &&
      played.turn + played.commands.length === entry.turn
    ) {
      played.commands.push(...entry.commands);
      played.ms.push(...entry.ms);
    } else {
      played = { ...entry, commands: [...entry.commands], ms: [...entry.ms] };
      entries.push(played);
    }
  }
  return concatBytes(REPLAY_HEADING, ...blocksOf(entries.map((entry) => JSON.stringify(entry))));
}
