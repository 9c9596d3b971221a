import type { Command } from "../../src/game/command";
import type { Direction } from "../../src/map/geometry";
import { type Point, same, toward } from "../../src/map/geometry";
import type { Pointed } from "../../src/ui/picture";
import { capitalised } from "../../src/ui/text";
import type { Desk } from "./desk";

/** Clicks the first cell of the screen, from the bottom, under which lies what is wanted. */
export function clickOn(desk: Desk, isWanted: (at: Pointed) => boolean, ms?: number): Desk {
  const { width, height } = desk.grid;
  for (let y = height - 1; y >= 0; y--) {
    for (let x = 0; x < width; x++) if (isWanted(desk.renderer.pointedAt({ x, y }))) return desk.click(x, y, ms);
  }
  throw new Error(`Nothing to click for ${isWanted} on:\n${desk.screen}`);
}

export function clickTile(desk: Desk, wanted: Point, ms?: number): Desk {
  return clickOn(desk, ({ tile }) => tile !== undefined && same(tile, wanted), ms);
}

/** Clicks the entry of the bottom row that begins with these words. */
export function clickHint(desk: Desk, words: string, ms?: number): Desk {
  const { grid } = desk;
  const x = grid.line(grid.height - 1).indexOf(words);
  if (x < 0) throw new Error(`The bottom row has no "${words}":\n${desk.screen}`);
  return desk.click(x, grid.height - 1, ms);
}

/** A long list of shoves is put in a box over the map, and is then chosen from by its rows. */
function clickShove(desk: Desk, direction: Direction): void {
  const tile = toward(desk.game.view().player.position, direction);
  const row = clickHint(desk, "s shove")
    .screen.split("\n")
    .findIndex((line) => line.startsWith(`│ ${capitalised(direction)}: `));
  if (row < 0) clickTile(desk, tile);
  else desk.click(2, row);
}

/** Gives a command by clicks alone. */
export function clickCommand(desk: Desk, command: Command): void {
  const view = desk.game.view();
  const { position } = view.player;
  const clickLine = (wanted: number) => clickOn(desk, ({ line }) => line === wanted);
  if (command.type === "shove") clickShove(desk, command.direction);
  else if ("direction" in command) clickTile(desk, toward(position, command.direction));
  else if (command.type === "wait" && desk.screen.includes(". wait")) clickHint(desk, ". wait");
  else if (command.type === "use" || command.type === "drop") {
    if (desk.screen.includes("i pack")) clickHint(desk, "i pack");
    else clickOn(desk, ({ slot }) => slot === command.slot);
    if (command.type === "drop") clickHint(desk, "d put down");
    clickLine(command.slot);
    if (command.type === "use" && command.target && desk.turn === view.turn) clickTile(desk, command.target);
  } else clickTile(desk, position);
  if (command.type === "claim") clickLine(1 + view.offer.indexOf(command.relic));
  if (desk.turn === view.turn) clickHint(desk, "Enter");
}
