import { isAimed } from "../../src/content/items";
import type { Command } from "../../src/game/command";
import type { PlayerView } from "../../src/game/view";
import { directionTo, type Point, same, toward } from "../../src/map/geometry";
import { letterOf } from "../../src/systems/pack-letters";
import { reasonToAsk } from "../../src/ui/advice/questions";
import { DEFAULT_KEYS } from "../../src/ui/input/bindings";

/**
 * The keys with which a player would give a command, one at a time. `cursor` is asked where the aiming cursor
 * starts, once the keys before it have been pressed.
 */
export function* keysFor(command: Command, view: PlayerView, cursor: () => Point | undefined): Generator<string> {
  // Two keys for each direction, by turns, so that a quick typist is not taken for a held key.
  const key = (action: keyof typeof DEFAULT_KEYS) =>
    DEFAULT_KEYS[action].filter((name) => name.length === 1)[view.turn % 2] ?? "";
  if (command.type === "move") yield key(command.direction);
  else if (command.type === "wait") yield key("wait");
  else if (command.type === "interact") yield "enter";
  else if (command.type === "shove") yield* ["s", key(command.direction)];
  else if (command.type === "jump") yield* [key(command.direction), "enter"];
  else if (command.type === "claim") yield* ["enter", "abc".charAt(view.offer.indexOf(command.relic))];
  else if (command.type === "drop") yield* ["d", letterOf(view.player.hero.pack[command.slot], view.rules)];
  else if (command.type === "use") {
    yield* ["i", letterOf(view.player.hero.pack[command.slot], view.rules)];
    const { target } = command;
    const slot = view.player.hero.pack[command.slot];
    if (target && slot && isAimed(slot.kind)) {
      for (let at = cursor() ?? target; !same(at, target); at = toward(at, directionTo(at, target))) {
        yield key(directionTo(at, target));
      }
      yield "enter";
    }
  }
  if (command.type !== "jump" && reasonToAsk(view, command)) yield "enter";
}
