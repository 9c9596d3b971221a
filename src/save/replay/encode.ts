import { version } from "../../../package.json";
import { floorKey } from "../../ecs/components";
import { type Command, RULES_VERSION } from "../../game/command";
import { hashRun } from "../../game/hash";
import type { RunSnapshot } from "../../game/snapshot";
import { packBlock } from "../files/blocks";
import type { Ending, Entry, Hashed } from "./format";
import { type Frame, FrameDiffer, LARGEST_FRAME } from "./frame-diff";

/** Text of this length fits a block even if it cannot be compressed. */
const BLOCK_TEXT = 48 * 1024;
const COMMANDS_PER_ENTRY = 500;

function hashOf(state: RunSnapshot): Hashed {
  return { type: "hash", turn: state.turn, hash: hashRun(state) };
}

/** Turns what is played and shown into a replay's blocks. It touches no file. */
export class ReplayEncoder {
  private readonly differ = new FrameDiffer();
  private lines: string[] = [];
  private commands: Command[] = [];
  /** What `commands` lead to. They are hashed once the frame is out. */
  private states: RunSnapshot[] = [];
  private turn: number;
  private place: string | undefined;

  /** `isUpgraded` says that older rules played the run up to here. */
  constructor(start: RunSnapshot, isUpgraded: boolean = false) {
    const { turn, options } = start;
    const checkpoint = isUpgraded ? start : undefined;
    this.turn = turn;
    this.add({ type: "sitting", turn, release: version, rules: RULES_VERSION, options, checkpoint });
    this.add(hashOf(start));
  }

  get lastFrame(): Frame | undefined {
    return this.differ.last;
  }

  play(command: Command, after: RunSnapshot): void {
    this.commands.push(command);
    this.states.push(after);
    this.turn = after.turn;
    if (this.commands.length >= COMMANDS_PER_ENTRY) this.listCommands();
  }

  show(frame: Frame, zoneId: string, floorIndex: number, ms: number): boolean {
    this.listCommands();
    const { width, height } = frame;
    if (width * height === 0 || width > LARGEST_FRAME.width || height > LARGEST_FRAME.height) return false;
    const place = floorKey({ zoneId, floorIndex });
    const arrival = place === this.place ? undefined : place;
    this.place = place;
    const change = this.differ.changeTo(frame, arrival !== undefined);
    if (change) this.add({ type: "frame", turn: this.turn, ms, arrival, ...change });
    return change !== undefined;
  }

  end(ending: Ending): void {
    this.listCommands();
    this.add({ type: "end", turn: this.turn, ending });
  }

  /** All that has been recorded since the last call. */
  takeBlocks(): Buffer[] {
    this.listCommands();
    const blocks: Buffer[] = [];
    let text = "";
    for (const line of this.lines) {
      if (text && text.length + line.length > BLOCK_TEXT) {
        blocks.push(packBlock(text));
        text = "";
      }
      text += text ? `\n${line}` : line;
    }
    this.lines = [];
    return text ? [...blocks, packBlock(text)] : blocks;
  }

  private listCommands(): void {
    if (this.commands.length === 0) return;
    this.add({ type: "commands", turn: this.turn - this.commands.length, commands: this.commands });
    for (const state of this.states) this.add(hashOf(state));
    [this.commands, this.states] = [[], []];
  }

  private add(entry: Entry): void {
    this.lines.push(JSON.stringify(entry));
  }
}
