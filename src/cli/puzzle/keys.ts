// A solution as someone would type it, with the default keys, and as they would say it.

import { isAimed } from "../../content/items";
import type { Command } from "../../game/command";
import type { PlayerView } from "../../game/view";
import { type Point, same } from "../../map/geometry";
import type { Puzzle } from "../../puzzles/puzzle";
import { setUp } from "../../puzzles/set-up";
import { letterOf } from "../../systems/pack-letters";
import { reasonToAsk } from "../../ui/advice/questions";
import { aimsFor, isAimedByDirection } from "../../ui/screens/aim/aiming";
import { stepText } from "../../ui/words/steps";
import { cursorKeys, ENTER, keyFor, trapKeys } from "./cursor-keys";

function useKeys(view: PlayerView, slot: number, target: Point | undefined): string[] {
  const { hero, position } = view.player;
  const held = hero.pack[slot];
  if (!held) return [];
  const { kind } = held;
  const choice = kind === view.rules.kit.verb ? ["a"] : ["i", letterOf(held, view.rules)];
  if (!target || !isAimed(kind)) return choice;
  const start = aimsFor(view, kind).start ?? position;
  const steps = cursorKeys(isAimedByDirection(view.rules, kind) && !same(start, target) ? position : start, target);
  // A cursor that has never left the player will not throw there.
  return [...choice, ...(steps.length === 0 && same(target, position) ? ["l", "h"] : steps), ENTER];
}

function keysOf(view: PlayerView, command: Command, spent: string | undefined): string[] {
  const consent = reasonToAsk(view, command) ? [ENTER] : [];
  switch (command.type) {
    case "move":
      return [keyFor(command.direction, spent), ...consent];
    case "jump":
      return [keyFor(command.direction, spent), ENTER];
    case "shove":
      return ["s", keyFor(command.direction), ...consent];
    case "use":
      return [...useKeys(view, command.slot, command.target), ...consent];
    case "lift":
    case "put":
    case "hang":
    case "wedge":
    case "throw":
    case "pull":
      return [...trapKeys(view, command), ...consent];
    default:
      return [command.type === "wait" ? "." : ENTER, ...consent];
  }
}

/** Each turn of a solution, in keys and in words. */
export function turnsOf(puzzle: Puzzle, commands: readonly Command[]): { keys: string[]; words: string }[] {
  const game = setUp(puzzle);
  let spent: string | undefined;
  return commands.map((command) => {
    const before = game.view();
    const keys = keysOf(before, command, spent);
    spent = command.type === "use" ? keys.at(-1) : undefined;
    const result = game.step(command);
    return { keys, words: stepText({ before, command, events: result.ok ? result.events : [], after: game.view() }) };
  });
}
