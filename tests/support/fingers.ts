import { isAimed } from "../../src/content/items";
import type { Command } from "../../src/game/command";
import type { PlayerView } from "../../src/game/view";
import { directionTo, type Point, same, toward } from "../../src/map/geometry";
import { HOLES } from "../../src/map/tile";
import { letterOf } from "../../src/systems/pack-letters";
import { reasonToAsk } from "../../src/ui/advice/questions";
import { DEFAULT_KEYS } from "../../src/ui/input/bindings";
import type { Overlay } from "../../src/ui/picture";

/**
 * The keys with which a player would give a command, one at a time. `overlay` is asked what the screen shows, once the
 * keys before it have been pressed.
 */
export function* keysFor(command: Command, view: PlayerView, overlay: () => Overlay): Generator<string> {
  // Two keys for each direction, by turns, so that a quick typist is not taken for a held key.
  const key = (action: keyof typeof DEFAULT_KEYS) =>
    DEFAULT_KEYS[action].filter((name) => name.length === 1)[view.turn % 2] ?? "";
  const asks = (title: RegExp) => title.test(overlay().prompt?.flat(2).join("") ?? "");
  function* choose(target: Point) {
    for (let at = overlay().cursor ?? target; !same(at, target); at = toward(at, directionTo(at, target)))
      yield key(directionTo(at, target));
    yield "enter";
  }
  function* fetch(tile: Point, way: RegExp) {
    yield "e";
    if (asks(/^Fetch what/)) yield* choose(tile);
    for (let tries = 0; tries < 4 && !asks(way); tries++) yield "e";
    yield* choose(tile);
  }
  const side = toward(view.player.position, "direction" in command ? command.direction : "north");

  if (command.type === "move") yield key(command.direction);
  else if (command.type === "wait") yield key("wait");
  else if (command.type === "interact") yield "enter";
  else if (command.type === "shove") yield* ["s", key(command.direction)];
  else if (command.type === "jump") yield* [key(command.direction), "enter"];
  else if (command.type === "claim") yield* ["enter", "abc".charAt(view.offer.indexOf(command.relic))];
  else if (command.type === "drop") yield* ["d", letterOf(view.player.hero.pack[command.slot], view.rules)];
  else if (command.type === "lift") yield* fetch(side, /^(Lift|Take hold)/);
  else if (command.type === "put") yield* fetch(side, view.map.is(side, HOLES) ? /^Drop/ : /^Set/);
  else if (command.type === "hang") yield* fetch(side, /^Hang/);
  else if (command.type === "wedge") {
    yield "w";
    if (!same(overlay().cursor ?? side, side)) yield key(command.direction);
    yield "enter";
  } else if (command.type === "throw" || command.type === "pull") {
    yield command.type === "throw" ? "v" : "C";
    if (overlay().cursor) yield* choose(command.target);
  } else if (command.type === "use") {
    const slot = view.player.hero.pack[command.slot];
    yield* ["i", letterOf(slot, view.rules)];
    if (command.target && isAimed(slot.kind)) yield* choose(command.target);
  }
  if (command.type !== "jump" && reasonToAsk(view, command)) yield "enter";
}
