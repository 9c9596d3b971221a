import type { Command } from "../../src/game/command";
import type { Direction } from "../../src/map/geometry";
import { type Point, same, toward } from "../../src/map/geometry";
import { HOLES } from "../../src/map/tile";
import type { Pointed } from "../../src/ui/picture";
import { textOf } from "../../src/ui/text";
import type { Desk } from "./desk";

/** Clicks the first cell of the screen, from the bottom, under which lies what is wanted. */
export function clickOn(desk: Desk, isWanted: (at: Pointed) => boolean, ms?: number): Desk {
  const { width, height } = desk.grid;
  for (let y = height - 1; y >= 0; y--) {
    for (let x = 0; x < width; x++) if (isWanted(desk.renderer.pointedAt({ x, y }))) return desk.click(x, y, ms);
  }
  throw new Error(`Nothing to click for ${isWanted} on:\n${desk.screen}`);
}

/** A long forecast is in a box that keeps to the other half of the map, so the pointer is moved until the tile shows. */
export function clickTile(desk: Desk, wanted: Point, ms?: number): Desk {
  const { width, height } = desk.grid;
  const cell = desk.renderer.cellOf(wanted);
  for (let y = 0; y < height && cell.x < width && desk.renderer.layers.some(({ name }) => name === "prompt"); y++) {
    if (desk.renderer.pointedAt(cell).tile) break;
    desk.read(100, [{ kind: "mouse", action: "move", x: cell.x, y }]).grid;
  }
  return clickOn(desk, ({ tile }) => tile !== undefined && same(tile, wanted), ms);
}

/** Clicks the entry of the bottom row that begins with these words. */
export function clickHint(desk: Desk, words: string, ms?: number): Desk {
  const { grid } = desk;
  const x = grid.line(grid.height - 1).indexOf(words);
  if (x < 0) throw new Error(`The bottom row has no "${words}":\n${desk.screen}`);
  return desk.click(x, grid.height - 1, ms);
}

function clickShove(desk: Desk, direction: Direction): void {
  clickTile(clickHint(desk, "s shove"), toward(desk.game.view().player.position, direction));
}

const hintsOf = (desk: Desk) => desk.grid.line(desk.grid.height - 1);

/** By the bottom row if it has room for the order, and otherwise by the sidebar. */
function clickOrder(desk: Desk, hint: string, term: Pointed["term"]): void {
  if (hintsOf(desk).includes(hint)) clickHint(desk, hint);
  else clickOn(desk, (at) => at.term === term);
}

function clickHands(desk: Desk, type: "lift" | "put" | "hang" | "wedge", tile: Point): void {
  const { map, turn } = desk.game.view();
  if (type === "wedge") clickOrder(desk, "w wedge", "wedges");
  else if (type === "lift") clickTile(desk, tile);
  else clickOrder(desk, "e place", "load");
  const title = { lift: /^(Lift|Take hold)/, put: map.is(tile, HOLES) ? /^Drop/ : /^Set/, hang: /^Hang/, wedge: /./ }[
    type
  ];
  for (let way = 0; way < 3 && !title.test(textOf(desk.session.picture().overlay.prompt[0])); way++)
    clickHint(desk, hintsOf(desk).match(/\be [a-z ]+? instead/)[0]);
  clickTile(desk, tile);
  if (desk.turn === turn && !desk.screen.includes("Esc no")) clickTile(desk, tile);
}

/** Gives a command by clicks alone. */
export function clickCommand(desk: Desk, command: Command): void {
  const view = desk.game.view();
  const { position } = view.player;
  const clickLine = (wanted: number) => clickOn(desk, ({ line }) => line === wanted);
  if (command.type === "shove") clickShove(desk, command.direction);
  else if (command.type === "lift" || command.type === "put" || command.type === "hang" || command.type === "wedge")
    clickHands(desk, command.type, toward(position, command.direction));
  else if (command.type === "throw") clickTile(clickHint(desk, "v throw"), command.target);
  else if (command.type === "pull") {
    if (clickHint(desk, "C pull").session.picture().overlay.cursor) clickTile(desk, command.target);
  } else if ("direction" in command) clickTile(desk, toward(position, command.direction));
  else if (command.type === "wait" && desk.screen.includes(". wait")) clickHint(desk, ". wait");
  else if (command.type === "use" || command.type === "drop") {
    if (desk.screen.includes("i pack")) clickHint(desk, "i pack");
    // Any part of the pack in the sidebar opens it.
    else clickOn(desk, ({ slot }) => slot !== undefined);
    if (command.type === "drop") clickHint(desk, "d put down");
    clickLine(command.slot);
    if (command.type === "use" && command.target && desk.turn === view.turn) clickTile(desk, command.target);
  } else clickTile(desk, position);
  if (command.type === "claim") clickLine(1 + view.offer.indexOf(command.relic));
  if (desk.turn === view.turn) clickHint(desk, "Enter");
}
