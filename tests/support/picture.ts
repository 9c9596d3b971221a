// Writes docs/play.svg: the turn that shows the most, of those that the careful bot plays on a few seeds.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { playGame } from "../../src/auto/bots/play";
import { lookBelow } from "../../src/game/across";
import { Game } from "../../src/game/game";
import type { PlayerView } from "../../src/game/view";
import { TileType } from "../../src/map/tile";
import { TRUE_COLOUR } from "../../src/terminal/colour";
import { holeBeside } from "../../src/ui/preview/below";
import { Desk } from "./desk";
import { svgOf } from "./svg";

const seeds =
  process.argv.length > 2 ? process.argv.slice(2) : Array.from({ length: 6 }, (_, index) => `picture-${index + 1}`);

function interestOf(view: PlayerView): number {
  // The last dungeon is left for the player to find.
  if (view.zone === "boss") return 0;
  const hole = holeBeside(view);
  const inSight = view.sight.cells.map((cell) => view.map.tiles[cell]);
  const count = (...types: TileType[]) => inSight.filter((type) => types.includes(type)).length;
  return (
    3 * Math.min(4, view.monsters.length) +
    (view.marks.length > 0 && view.marks.length < 12 ? 14 : 0) +
    7 * Math.min(3, view.falling.length) +
    (hole && lookBelow(view, hole)?.monsters.length ? 30 : 0) +
    2 * Math.min(3, count(TileType.Fire, TileType.Brazier)) +
    (view.rules.zones[view.zone].kind === "overworld"
      ? 0
      : inSight.length / 12 + view.map.explored.filter(Boolean).length / 25)
  );
}

const moments = seeds.flatMap((seed) => {
  const { commands } = playGame({ seed, style: "careful" });
  const game = new Game({ seed });
  return commands.map((command, turn) => {
    game.step(command);
    return { seed, commands, turn: turn + 1, interest: interestOf(game.view()) };
  });
});
const { seed, commands, turn } = moments.reduce((best, moment) => (moment.interest > best.interest ? moment : best));
const desk = new Desk(new Game({ seed }), { colours: TRUE_COLOUR, columns: 152, rows: 48 });
for (const command of commands.slice(0, turn)) desk.session.perform(command);
writeFileSync(join(import.meta.dir, "../../docs/play.svg"), svgOf(desk.grid));
console.log(`Drew turn ${turn} of ${seed}.`);
