import { type PlayedGame, playGame } from "../../src/auto/bots/play";

let found: PlayedGame | undefined;

/** The first of some seeds that the careful bot wins. */
export function wonRun(): PlayedGame {
  for (let index = 1; !found && index <= 20; index++) {
    const played = playGame({ seed: `won-${index}`, style: "careful" });
    if (played.result.outcome === "won") found = played;
  }
  if (!found) throw new Error("The careful bot won none of twenty games.");
  return found;
}
