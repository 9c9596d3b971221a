import type { HeroId } from "../../content/heroes";
import type { WeaponId } from "../../content/items";
import type { RelicId } from "../../content/relics";
import { patched } from "../../content/ruleset";
import { ZONES, type ZoneId } from "../../content/zones";
import type { Command } from "../../game/command";
import { Game, type StepResult } from "../../game/game";
import { rulesFor } from "../../game/rules";
import type { RunOptions } from "../../game/snapshot";
import { normaliseSeed } from "../../random/seed";
import { Stream } from "../../random/stream";
import type { Cause } from "../../systems/components";
import { planRun } from "../../world/plan";
import type { Bot, Style } from "./bot";
import { Bump } from "./bump";
import { Careful, Flat } from "./careful";
import { Casual } from "./casual";
import { Dancer } from "./dancer";
import { Diver } from "./diver";
import type { Habits } from "./errands";
import { Looper } from "./looper";
import { Random } from "./random";
import { Runner } from "./runner";
import { Tally } from "./tally";

export interface Match {
  readonly seed: string;
  readonly style: Style;
  /** The dungeons to take where there is a choice. The seed chooses if this does not. */
  readonly dungeons?: readonly ZoneId[];
  readonly hero?: HeroId;
  readonly difficulty?: number;
  /** To measure one: it is held from the first turn, and a weapon is kept to the end. */
  readonly relic?: RelicId;
  readonly weapon?: WeaponId;
}

/** One line of `bot --json`. */
export interface GameResult {
  readonly seed: string;
  readonly style: Style;
  readonly outcome: "won" | "died" | "stuck";
  readonly turns: number;
  readonly killedBy?: Cause;
  readonly zone: ZoneId;
  readonly depth: number;
  readonly hash: string;
  readonly hero: HeroId;
  readonly difficulty: number;
  readonly seals: number;
  readonly relics: readonly RelicId[];
  /** The minor dungeons entered, in order. */
  readonly route: readonly ZoneId[];
}

export interface PlayedGame {
  readonly result: GameResult;
  readonly options: RunOptions;
  /** Those that the game accepted: from a new game with those options they lead to the same end. */
  readonly commands: readonly Command[];
  readonly dungeons: readonly ZoneId[];
  readonly seals: readonly ZoneId[];
  readonly relics: readonly RelicId[];
  readonly tally: Tally;
}

/** A game that has not ended after so many commands, refused ones included, is stuck. */
export const MOST_COMMANDS = 8000;

export function createBot(style: Style, dungeons: readonly ZoneId[], stream: Stream, habits?: Habits): Bot {
  if (style === "random") return new Random(stream);
  if (style === "bump" || style === "casual") return new { bump: Bump, casual: Casual }[style](dungeons, stream);
  const Player = { careful: Careful, dancer: Dancer, runner: Runner, flat: Flat, looper: Looper, diver: Diver }[style];
  return new Player(dungeons, stream, habits);
}

/** The same for every style, so that styles are compared on the same runs. */
export function dungeonsFor(seed: string): ZoneId[] {
  const stream = new Stream(seed, "bot", "dungeons");
  return planRun(seed)
    .layers.slice(0, -1)
    .map((layer) => stream.pick(layer).id);
}

/** The game on a match's first turn. */
export function startOf({ seed, hero, difficulty, relic, weapon }: Match): Game {
  const options: RunOptions = {
    seed: normaliseSeed(seed),
    ...(hero && { hero }),
    ...(difficulty !== undefined && { difficulty }),
  };
  const kit = { ...(relic && { relics: [relic] }), ...(weapon && { weapon }) };
  return new Game(options, relic || weapon ? patched(rulesFor(options), { kit }) : undefined);
}

/** Plays a run from its first turn to its end. */
export function playGame(match: Match): PlayedGame {
  const game = startOf(match);
  const { options } = game.run;
  const { seed } = options;
  const { style, dungeons = dungeonsFor(seed) } = match;
  const bot = createBot(style, dungeons, new Stream(seed, "bot", style), { keepsWeapon: match.weapon !== undefined });
  const commands: Command[] = [];
  const tally = new Tally();
  let last: StepResult = { ok: true, events: [] };
  for (let given = 0; given < MOST_COMMANDS && !game.run.outcome; given++) {
    const view = game.view();
    const command = bot.next(view, last);
    last = game.step(command);
    if (!last.ok) continue;
    commands.push(command);
    tally.record(view, last.events, bot.isFetching);
  }
  const { outcome, turn, zone, depth, player, hero, difficulty, rules, route } = game.view();
  const result: GameResult = {
    seed,
    style,
    outcome: outcome?.result ?? "stuck",
    turns: turn,
    ...(outcome?.result === "died" && { killedBy: outcome.killedBy === rules.boss ? "boss" : outcome.killedBy }),
    zone,
    depth,
    hash: game.hash(),
    hero,
    difficulty,
    seals: player.hero.seals.length,
    relics: player.hero.relics,
    route: route.filter((id) => ZONES[id].kind === "minor"),
  };
  return { result, options, commands, dungeons, seals: player.hero.seals, relics: player.hero.relics, tally };
}
