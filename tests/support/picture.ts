// Writes docs/play.png: the best trap that the careful bot builds on a few seeds, from its first fetch to its landing.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createBot, dungeonsFor, startOf } from "../../src/auto/bots/play";
import type { Command } from "../../src/game/command";
import { Game, type StepResult } from "../../src/game/game";
import { directionTo, distance, type Point, toward } from "../../src/map/geometry";
import { TileType } from "../../src/map/tile";
import { Stream } from "../../src/random/stream";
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
const SHOWN = { aim: 1900, step: 90, motion: 60, end: 2200 };
/** To build a trap in; and to look for one in, since a first dungeon shows the least that needs explaining. */
const MOST_TURNS = { firstDrop: 6, trap: 45, run: 180 };

const seeds =
  process.argv.length > 2 ? process.argv.slice(2) : Array.from({ length: 60 }, (_, index) => `picture-${index + 1}`);

function spectacleOf(events: readonly GameEvent[]): number {
  const count = (holds: (event: GameEvent) => boolean, most: number) => Math.min(most, events.filter(holds).length);
  const things = new Set(events.flatMap((event) => (event.type === "landed" ? event.who.kind : [])));
  return (
    10 * Math.min(3, things.size) +
    14 * count(({ type }) => type === "died", 4) +
    3 * count(({ type }) => type === "hurt", 6) +
    2 * count(({ type }) => type === "moved", 5) +
    4 * count((event) => event.type === "reshaped" && event.to === TileType.Fire, 9) +
    (things.has("brazier") && things.size > 1 ? 25 : 0) -
    25 * count(({ type }) => type === "hung", 2) -
    40 * count(({ type }) => type === "landing", 3)
  );
}

/** Each landing early in a run, from each lift on the floor above that is not too long before it. */
function* trapsIn(seed: string) {
  const game = startOf({ seed, style: "careful" });
  const bot = createBot("careful", dungeonsFor(seed), new Stream(seed, "bot", "careful"));
  const commands: Command[] = [];
  let [lifts, last]: [number[], StepResult] = [[], { ok: true, events: [] }];
  for (let given = 0; given < MOST_TURNS.run && !game.run.outcome; given++) {
    const view = game.view();
    const command = bot.next(view, last);
    last = game.step(command);
    if (!last.ok) continue;
    if (command.type === "lift" && view.monsters.length === 0) lifts.push(commands.length);
    commands.push(command);
    if (!last.events.some(({ type }) => type === "arrived")) continue;
    const landing = landingsIn(last.events);
    const landed = landing.filter(({ type }) => type === "landed").length;
    for (const [skipped, start] of landed > 0 ? lifts.entries() : []) {
      const [shown, built] = [commands.slice(start), lifts.length - skipped];
      // What lands should have been seen to go.
      const worth = spectacleOf(landing) + 10 * Math.min(2, built) - 12 * Math.abs(landed - built) - shown.length / 2;
      // The first frame, which is all that some viewers show, must have the hero beside the hole that is aimed at.
      const isAtHand = shown.slice(0, MOST_TURNS.firstDrop).some(({ type }) => type === "put");
      if (isAtHand && shown.length <= MOST_TURNS.trap)
        yield { options: game.run.options, before: commands.slice(0, start), shown, worth };
    }
    lifts = [];
  }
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

const [trap] = seeds.flatMap((seed) => [...trapsIn(seed)]).sort((a, b) => b.worth - a.worth);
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
  const { motion } = session;
  // Its clock starts at the first reading.
  motion?.at(0);
  if (!motion?.isLanding) film(SHOWN.step, motion?.at(SHOWN.motion));
  for (let ms = 2 * SHOWN.motion; motion; ms += SHOWN.motion) {
    const effects = motion.at(ms);
    if (!effects?.landing && !effects?.flourishes.length) break;
    // It ends on the room that was hit, wherever the player has come down.
    if (motion.landingMs > 0 && !effects.landing) break;
    film(SHOWN.motion, effects);
  }
}
frames[frames.length - 1].ms = SHOWN.end;
const png = pngOf(frames);
writeFileSync(join(import.meta.dir, "../../docs/play.png"), png);
const seconds = frames.reduce((sum, { ms }) => sum + ms, 0) / 1000;
console.log(`Drew ${trap.options.seed} from turn ${trap.before.length}: ${seconds} s, ${png.length >> 10} KB.`);
