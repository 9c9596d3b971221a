import { isTool } from "../../content/items";
import { RULES } from "../../content/rules";
import { dungeonsIn } from "../../content/zones";
import type { PlayerView } from "../../game/view";
import { distance } from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { Action, Bindings } from "../input/bindings";
import { isLow, moveCostsOf } from "../preview/move-costs";
import type { Log } from "./log";

interface Lesson {
  /** Saved with the run, so permanent. */
  readonly id: string;
  readonly applies: (view: PlayerView) => boolean;
  readonly text: (keys: Bindings) => string;
  /** It is about something drawn, so it is no use read aloud. */
  readonly visual?: true;
}

function inSight(view: PlayerView, type: TileType): boolean {
  return view.sight.cells.some((cell) => view.map.tiles[cell] === type);
}

function waitingKey(keys: Bindings): Action {
  return keys.keysOf("stand").length > 0 ? "stand" : "wait";
}

export const FIRST_LESSON = "start";

/** The most urgent first: one is given a turn. */
const LESSONS: readonly Lesson[] = [
  {
    id: FIRST_LESSON,
    applies: (view) => view.turn === 0 && dungeonsIn(view.zone).length > 0,
    text: (keys) => `${keys.label("goDown")} walks to the dungeon in sight, and Enter goes in.`,
  },
  {
    id: "marks",
    visual: true,
    applies: (view) => view.marks.length > 0,
    text: () => "Tiles marked ! are about to be hit, whoever is on them. Step off.",
  },
  {
    id: "cost",
    visual: true,
    applies: (view) => Object.values(moveCostsOf(view).moves).some((cost) => cost.damage > 0),
    text: () => "Right: the damage for each move. * is a blow, and X is death.",
  },
  {
    id: "low",
    applies: (view) => isLow(view) && view.player.hero.pack.some((slot) => slot.kind === "draught"),
    text: (keys) => `You are badly hurt, and time heals nothing. ${keys.label("quaff")} drinks a draught.`,
  },
  {
    id: "fight",
    applies: (view) => view.monsters.some((monster) => monster.mind.awake),
    text: (keys) => `Walk into a monster to strike it, or wait (${keys.label(waitingKey(keys))}) for it to step up.`,
  },
  {
    id: "shove",
    applies: ({ monsters, player }) => monsters.some((monster) => distance(monster.position, player.position) === 1),
    text: (keys) => `${keys.label("shove")} and a direction shoves: into walls, other monsters or holes.`,
  },
  {
    id: "shield",
    applies: (view) => Object.values(moveCostsOf(view).moves).some((cost) => cost.blocked),
    text: (keys) => `Its shield would stop your blow. Step round it, or shove (${keys.label("shove")}) to spin it.`,
  },
  {
    id: "sleep",
    applies: (view) => view.monsters.some((monster) => !monster.mind.awake && monster.monster !== "boss"),
    text: () => `Sleepers wake when you come within ${RULES.wakingDistance} tiles, or at a noise.`,
  },
  {
    id: "explore",
    applies: (view) => view.floor.rooms.length > 0 && view.monsters.length === 0,
    text: (keys) => `${keys.label("explore")} explores for you. The seal is on the bottom floor.`,
  },
  {
    id: "holes",
    applies: (view) => view.monsters.length > 0 && inSight(view, TileType.Hole),
    text: () => "What you shove down a hole is hurt, and waits on the floor below.",
  },
  {
    id: "tools",
    applies: ({ monsters, player }) =>
      monsters.length > 1 && player.hero.pack.some((slot) => isTool(slot.kind) && slot.count > 0),
    text: (keys) => `${keys.label("inventory")} opens your pack. Tools recharge in each new room: use them.`,
  },
  {
    id: "stairs",
    applies: (view) => view.floor.stairsDown !== undefined && view.monsters.length === 0,
    text: (keys) => `${keys.label("goDown")} walks to the stairs. Time stops on the floor that you leave.`,
  },
  {
    id: "atlas",
    applies: (view) => view.player.hero.seals.length > 0,
    text: (keys) => `Enter lifts you out. ${keys.label("atlas")} is the atlas: pick a dungeon to go to.`,
  },
];

/** Gives the first hint that applies and has not been given. */
export function teach(log: Log, view: PlayerView, keys: Bindings): void {
  const lesson = LESSONS.find(
    ({ id, applies, visual }) => !log.journal.taught.includes(id) && !(visual && log.listener) && applies(view),
  );
  if (!lesson) return;
  log.noteTaught(lesson.id);
  log.say(lesson.text(keys), "notice", view.turn);
}
