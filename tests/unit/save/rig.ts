import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { archiveIn } from "../../../src/cli/disk";
import type { Command } from "../../../src/game/command";
import { RULES_VERSION } from "../../../src/game/command";
import { Game } from "../../../src/game/game";
import type { RunOptions } from "../../../src/game/snapshot";
import { heading, packBlock, readHeading, soundBlocks, unpackBlocks } from "../../../src/save/files/blocks";
import type { Entry } from "../../../src/save/replay/format";
import { encodeSave, type Save } from "../../../src/save/run/encode";
import { EMPTY_JOURNAL, type Journal } from "../../../src/save/run/journal";
import { RunStore } from "../../../src/save/store";
import { isPlayer } from "../../../src/systems/components";

export const WAIT: Command = { type: "wait" };

/** A run whose player dies of poison on the next turn. */
export function doomed(): Game {
  const { floors, ...run } = new Game({ seed: "doomed" }).snapshot();
  const dying = { health: { current: 1, max: 20 }, conditions: { poisoned: 5 } };
  const poisoned = floors.map((floor) => ({
    ...floor,
    entities: floor.entities.map((thing) => (isPlayer(thing) ? { ...thing, ...dying } : thing)),
  }));
  return new Game({ ...run, floors: poisoned });
}

export function saveOf(game: Game): Save {
  const [id, replay] = ["20260101-000000-abcdef", { bytes: 0, crc: 0 }];
  return { id, startedAt: 0, rules: RULES_VERSION, replay, journal: EMPTY_JOURNAL, run: game.snapshot() };
}

/** A save with sound checksums, whatever has been done to its content. */
export function forgedSave(game: Game, change: (save: ReturnType<typeof JSON.parse>) => unknown): Buffer {
  const save = JSON.parse(JSON.stringify(saveOf(game)));
  change(save);
  return Buffer.from(encodeSave(save));
}

export function entriesOf(path: string): Entry[] {
  const bytes = readFileSync(path);
  return unpackBlocks(soundBlocks(bytes, readHeading(bytes, "replay", 1).end).payloads, "replay") as Entry[];
}

export function forgedReplay(entries: readonly unknown[]): Buffer {
  return Buffer.concat([heading("replay", 1), ...entries.map((entry) => packBlock(JSON.stringify(entry)))]);
}

/** A real data folder, and a player who uses it as the play loop does. Hold it with `using`. */
export class Rig {
  readonly root = mkdtempSync(join(tmpdir(), "hollowdeep-"));
  readonly dir = join(this.root, "data");
  journal: Journal = EMPTY_JOURNAL;
  store!: RunStore;
  game!: Game;

  /** The upkeep timer never fires unless a test shortens it. */
  constructor(private readonly upkeepMs = 1e9) {}

  open(): RunStore {
    this.store?.close();
    const after = (_, work) => {
      const timer = setTimeout(work, this.upkeepMs).unref();
      return () => clearTimeout(timer);
    };
    this.store = new RunStore({ ...archiveIn(this.dir), clock: { date: Date.now, after } });
    return this.store;
  }

  start(from: RunOptions | Game = { seed: "rig" }): this {
    this.game = from instanceof Game ? from : new Game(from);
    this.open().begin(this.game);
    return this.save();
  }

  resume(): ReturnType<RunStore["load"]> {
    const loaded = this.open().load();
    if (loaded) this.game = loaded.game;
    return loaded;
  }

  /** Plays commands that arrive together. */
  play(...commands: Command[]): this {
    for (const command of commands) if (this.game.step(command).ok) this.store.record(command);
    return this.save();
  }

  wait(turns: number): this {
    for (let turn = 0; turn < turns; turn++) this.play(WAIT);
    return this;
  }

  save(): this {
    this.store.save(this.journal);
    return this;
  }

  finish(ending: "won" | "died" | "abandoned" = "abandoned"): { morgue?: string } {
    this.store.finish(ending, [`Turn ${this.game.run.turn} ▼`], this.journal);
    const [last] = this.store.problem ? [] : archiveIn(this.dir).storage.list("morgue").sort().slice(-1);
    return last ? { morgue: this.path("morgue", last) } : {};
  }

  /** All that the run's timeline holds. */
  commands(): readonly Command[] {
    return this.game.timeline.toJSON().commands;
  }

  path(...parts: string[]): string {
    return join(this.dir, ...parts);
  }

  list(folder: string): string[] {
    return readdirSync(this.path(folder)).sort();
  }

  get replay(): string {
    return this.path("replays", this.list("replays").find((name) => name.endsWith(".replay")) ?? "none");
  }

  scores(): string[] {
    return readFileSync(this.path("xlogfile"), "utf8").split("\n").slice(0, -1);
  }

  /** The bytes of every file but the locks, by its path in the folder. */
  contents(): Record<string, string> {
    const names = readdirSync(this.dir, { recursive: true, encoding: "utf8" });
    const files = names.filter((name) => statSync(this.path(name)).isFile() && basename(name) !== "lock");
    return Object.fromEntries(files.map((name) => [name, readFileSync(this.path(name), "base64")]));
  }

  [Symbol.dispose](): void {
    this.store?.close();
    rmSync(this.root, { recursive: true, force: true });
  }
}
