// Writes docs/play.png: the best trap that the careful bot builds on a few seeds, from its first fetch to its landing.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { playGame } from "../../src/auto/bots/play";
import type { Command } from "../../src/game/command";
import { Game } from "../../src/game/game";
import { directionTo, distance, type Point, toward } from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import type { GameEvent } from "../../src/systems/events";
import { TRUE_COLOUR } from "../../src/terminal/colour";
import type { Grid } from "../../src/terminal/grid";
import { DEFAULT_KEYS } from "../../src/ui/input/bindings";
import { landingsIn } from "../../src/ui/motion/landing";
import { beginFetch } from "../../src/ui/screens/aim/fetching";
import { Desk } from "./desk";
import { pngOf } from "./raster";

const WINDOW = { columns: 128, rows: 38, colours: TRUE_COLOUR } as const;
/** In milliseconds: a forecast, a step, a frame of motion, and the last look. */
const SHOWN = { aim: 1900, step: 110, motion: 60, end: 2200 };
const MOST_TURNS = 45;

const seeds =
  process.argv.length > 2 ? process.argv.slice(2) : Array.from({ length: 8 }, (_, index) => `picture-${index + 1}`);

function spectacleOf(events: readonly GameEvent[]): number {
  const count = (holds: (event: GameEvent) => boolean, most: number) => Math.min(most, events.filter(holds).length);
  const things = new Set(events.flatMap((event) => (event.type === "landed" ? event.who.kind : [])));
  return (
    10 * Math.min(3, things.size) +
    8 * count(({ type }) => type === "died", 4) +
    3 * count(({ type }) => type === "hurt", 6) +
    2 * count(({ type }) => type === "moved", 5) +
    4 * count((event) => event.type === "reshaped" && event.to === TileType.Fire, 7) -
    15 * count(({ type }) => type === "landing", 3)
  );
}

/** Each landing of a run, from each lift on the floor above that is not too long before it. */
function trapsIn(seed: string) {
  const { commands, options } = playGame({ seed, style: "careful" });
  const game = new Game(options);
  let lifts: number[] = [];
  return commands.flatMap((command, index) => {
    if (command.type === "lift" && game.view().monsters.length === 0) lifts.push(index);
    const result = game.step(command);
    const events = result.ok ? result.events : [];
    if (!events.some(({ type }) => type === "arrived")) return [];
    const [starts, landing] = [lifts.filter((start) => index - start < MOST_TURNS), landingsIn(events)];
    lifts = [];
    // The last dungeon is left for the player to find.
    if (landing.length === 0 || game.view().zone === "boss") return [];
    return starts.map((start, skipped) => {
      const worth = spectacleOf(landing) + 16 * Math.min(2, starts.length - skipped) - 0.7 * (index - start);
      return { options, before: commands.slice(0, start), shown: commands.slice(start, index + 1), worth };
    });
  });
}

/** Where the load that the first of some commands lifts is next put. */
function placeOf(game: Game, commands: readonly Command[]): Point | undefined {
  const ahead = new Game(game.snapshot());
  for (const command of commands) {
    if (command.type === "put") return toward(ahead.view().player.position, command.direction);
    if (command.type === "hang" || command.type === "throw") break;
    ahead.step(command);
  }
  return undefined;
}

const [trap] = seeds.flatMap(trapsIn).sort((a, b) => b.worth - a.worth);
if (!trap) throw new Error("The bot built no trap on these seeds. Name some others: bun run picture SEED...");
const game = new Game(trap.options);
for (const command of trap.before) game.step(command);
const desk = new Desk(game, { ...WINDOW, preferences: { animation: true } });
const { session, renderer } = desk;
const frames: { grid: Grid; ms: number }[] = [];
const film = (ms: number, effects?) =>
  frames.push({ grid: renderer.draw({ ...session.picture(), hasLegend: true }, effects).clone(), ms });

/** Opens the forecast that a player would have had for the bot's choice. */
function filmAim(from: Point, to: Point): void {
  renderer.draw(session.picture());
  beginFetch(session, from);
  const cursor = () => session.picture().overlay.cursor ?? to;
  for (let steps = distance(cursor(), to); steps > 0; steps--) desk.press(DEFAULT_KEYS[directionTo(cursor(), to)][0]);
  if (session.picture().overlay.drop) film(SHOWN.aim);
  session.open();
}

for (const [index, command] of trap.shown.entries()) {
  const place = command.type === "lift" && placeOf(game, trap.shown.slice(index));
  if (place) filmAim(toward(game.view().player.position, command.direction), place);
  session.perform(command);
  for (let ms = 0, effects = session.motion?.at(0); effects?.landing || effects?.flourishes.length || ms < SHOWN.step; ) {
    film(SHOWN.motion, effects);
    ms += SHOWN.motion;
    effects = session.motion?.at(ms);
  }
}
film(SHOWN.end);
const png = pngOf(frames);
writeFileSync(join(import.meta.dir, "../../docs/play.png"), png);
const seconds = frames.reduce((sum, { ms }) => sum + ms, 0) / 1000;
console.log(`Drew ${trap.options.seed} from turn ${trap.before.length}: ${seconds} s, ${png.length >> 10} KB.`);
