// What a code holds of a game, as plain data, and how that is had from a timeline or a replay.

import type { Command } from "../../game/command";
import type { RunOptions, RunSnapshot } from "../../game/snapshot";
import type { Origin, Timeline } from "../../game/timeline";
import { type Replay, startOf } from "../replay/decode";
import { CodeError } from "./limits";

/** A run's options; a state, where the turns before it are lost; or a puzzle's file. Each as the first rules have it. */
export type Start =
  | { readonly options: RunOptions }
  | { readonly state: RunSnapshot }
  | { readonly puzzle: { readonly id: string; readonly text: string } };

export interface Story {
  readonly start: Start;
  /** Each goes on from the last state of the one before, which its own rules upgrade. */
  readonly stretches: readonly { readonly rules: number; readonly commands: readonly Command[] }[];
}

/** It begins at the turn `from`. A story that goes on past that turn is an answer to it. */
export type Challenge =
  | { readonly goal: "escape"; readonly from: number }
  /** In fewer turns than `turns`. */
  | { readonly goal: "kill"; readonly from: number; readonly monster: string; readonly turns: number };

/** A game that could be shared. */
export interface Shareable {
  readonly story: Story;
  /** The turn that is on the screen, if not the last. */
  readonly turn?: number;
  readonly challenge?: Challenge;
}

export function firstTurnOf({ start }: Story): number {
  return "state" in start ? start.state.turn : 0;
}

export function lastTurnOf(story: Story): number {
  return story.stretches.reduce((turn, { commands }) => turn + commands.length, firstTurnOf(story));
}

export function storyUpTo(story: Story, turn: number): Story {
  let left = turn - firstTurnOf(story);
  const stretches = story.stretches.flatMap(({ rules, commands }) => {
    const kept = left < 0 ? [] : [{ rules, commands: commands.slice(0, left) }];
    left -= commands.length;
    return kept;
  });
  return { start: story.start, stretches };
}

const prologues = new WeakMap<Origin, () => Story | undefined>();

/** Says what came before the timelines of an origin, which hold only the state that it led to. */
export function setPrologue(origin: Origin, prologue: () => Story | undefined): void {
  prologues.set(origin, prologue);
}

function startAt(start: RunOptions | RunSnapshot): Start {
  return "floors" in start ? { state: start } : { options: start };
}

export function storyOf(timeline: Timeline): Story {
  const { start, rules, commands } = timeline.toJSON();
  const before = prologues.get(timeline.origin)?.() ?? { start: startAt(start), stretches: [] };
  return { start: before.start, stretches: [...before.stretches, { rules, commands }] };
}

/** The longest unbroken part of a replay that has this turn, or else its last. Throws a `CodeError`. */
export function storyOfReplay(replay: Replay, turn?: number): Story {
  const stories: Story[] = [];
  for (const stretch of replay.stretches) {
    const [{ rules, turn: first }] = stretch.launches;
    const [last, own] = [stories.at(-1), { rules, commands: stretch.commands }];
    const isUpgrade = last && lastTurnOf(last) === first && last.stretches.every((each) => each.rules < rules);
    const start = isUpgrade ? undefined : startOf(stretch);
    if (isUpgrade) stories.splice(-1, 1, { start: last.start, stretches: [...last.stretches, own] });
    else if (start) stories.push({ start: startAt(start), stretches: [own] });
  }
  const story = stories.findLast(
    (each) => turn === undefined || (firstTurnOf(each) <= turn && turn <= lastTurnOf(each)),
  );
  if (story) return story;
  const held = stories.map((each) => `${firstTurnOf(each)} to ${lastTurnOf(each)}`).join(" and ");
  throw new CodeError(
    held
      ? `There is no turn ${turn} on record. Give one from ${held}.`
      : "This replay is damaged: no run can begin as it says.",
  );
}
