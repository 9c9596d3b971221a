import type { Command } from "../../src/game/command";
import { Game } from "../../src/game/game";
import { EMPTY_JOURNAL } from "../../src/save/run/journal";
import { RunStore } from "../../src/save/store";
import { createHeadlessScreen } from "../../src/ui/headless-screen";
import { Desk } from "../support/desk";
import { keysFor } from "../support/fingers";
import { wonRun } from "../support/won-run";
import type { Walk } from "./peers";
import type { Frame, Probe } from "./probe";

/** A won run of the careful bot's, saved on entering the last dungeon, with the commands that are left. */
export function saveLateRun(folder: string): { game: Game; rest: readonly Command[] } {
  const { result, commands } = wonRun();
  const game = new Game({ seed: result.seed });
  const store = RunStore.open(folder);
  const draw = createHeadlessScreen();
  store.begin(game);
  let played = 0;
  while (game.currentZone.id !== "boss") {
    const step = game.step(commands[played]);
    store.record(commands[played++]);
    store.save(draw(game, step.ok ? step.events : []), EMPTY_JOURNAL);
  }
  store.close();
  return { game, rest: commands.slice(played) };
}

/** Types commands into the real program, and gives the frames of the keys pressed with a monster awake in sight. */
export async function typeCommands(probe: Probe, game: Game, commands: readonly Command[]): Promise<Walk> {
  const twin = new Desk(new Game(game.snapshot()));
  const fights: Frame[] = [];
  let last = "";
  for (const command of commands) {
    const view = twin.game.view();
    const isFight = view.monsters.some((monster) => monster.mind.awake);
    for (const key of keysFor(command, view, () => twin.session.picture().overlay.cursor)) {
      // A second Enter counts only once the first has been let go.
      if (key === "enter" && last === key) await probe.press("", 750);
      last = key;
      twin.press(key);
      const frame = await probe.press(key === "enter" ? "\r" : key);
      if (isFight && frame.bytes > 0) fights.push(frame);
      // Long enough for a flash to end, and for the next key not to be taken for a held one.
      if (isFight || key === "enter") await probe.press("", 130);
    }
  }
  const megabytes = probe.residentMegabytes;
  probe.send("Q");
  // It fails here if the program did not play the run that it was typed.
  await probe.until(`Saved at turn ${twin.turn}.`, 5000);
  return { frames: fights, megabytes };
}
