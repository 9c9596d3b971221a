// A puzzle can lead the player by the hand, with words that fit the position. They depend on nothing else, so they
// are right after an undo too.

import { LOAD_TERRAINS } from "../content/loads";
import type { PlayerView } from "../game/view";
import { distance, same } from "../map/geometry";
import { TileType } from "../map/tile";
import { inOneRoom } from "../systems/rooms";

const WAYS: readonly TileType[] = [TileType.StairsDown, TileType.StairsUp, TileType.ChainFoot];

const cords = ({ rigging }: PlayerView): PlayerView["rigging"] => rigging.filter(({ held }) => held === "hung");

/** By the words that a file uses for them. */
export const CIRCUMSTANCES = {
  carrying: ({ player }) => player.hero.load !== undefined,
  loaded: ({ queue }) => queue.some(({ held }) => !held),
  hanging: (view) => view.queue.some(({ held }) => held) || cords(view).length > 0,
  "nothing to fetch": ({ map, player }) => !player.hero.load && map.find(...LOAD_TERRAINS).length === 0,
  "on stairs": ({ map, player }) => WAYS.includes(map.typeAt(player.position)),
  below: ({ depth }) => depth > 0,
  "beside a monster": ({ monsters, player }) =>
    monsters.some(({ position }) => distance(position, player.position) === 1),
  marked: ({ monsters, player }) =>
    monsters.some(({ windUp }) => windUp?.tiles.some((at) => same(at, player.position))),
  "all under the cord": (view) =>
    view.monsters.length > 0 &&
    view.monsters.every(({ position }) => cords(view).some((cord) => distance(cord.position, position) <= 1)),
  "near the way out": ({ map, floor, player }) =>
    map.find(TileType.Exit).some((exit) => inOneRoom(floor, exit, player.position)),
  "no monster": ({ monsters }) => monsters.length === 0,
} as const satisfies Record<string, (view: PlayerView) => boolean>;

export type Circumstance = keyof typeof CIRCUMSTANCES;

export interface LessonCue {
  /** All of these must hold. */
  readonly when: readonly Circumstance[];
  readonly text: string;
}

/** The last that fits. */
export function cueFor(cues: readonly LessonCue[], view: PlayerView): string | undefined {
  return cues.findLast(({ when }) => when.every((each) => CIRCUMSTANCES[each](view)))?.text;
}
