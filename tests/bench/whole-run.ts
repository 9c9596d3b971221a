import { Game } from "../../src/game/game";
import { Desk } from "../support/desk";
import type { Emulator } from "../support/emulator";
import { keysFor } from "../support/fingers";
import { wonRun } from "../support/won-run";
import type { Frame, Probe } from "./probe";

/** About as soon as a player can answer what they see. */
const REACTION_MS = 150;
/** A key that spends something counts again only once it has been let go. */
const RELEASE_MS = 750;

export interface Key extends Frame {
  readonly entersZone: boolean;
}

/** The keys of the won run, found by pressing them on a copy. */
function scriptOf() {
  const { options, commands } = wonRun();
  const twin = new Desk(new Game(options));
  const script = [];
  for (const command of commands) {
    for (const key of keysFor(command, twin.game.view(), () => twin.session.picture().overlay.cursor)) {
      const zones = twin.game.run.route.length;
      twin.press(key);
      script.push({ key, turn: twin.turn, entersZone: twin.game.run.route.length > zones });
    }
  }
  if (twin.game.run.outcome?.result !== "won") throw new Error(`The won run's keys stop at turn ${twin.turn}.`);
  return script;
}

/** Types the won run into the real program, from its first key to its last. */
export async function typeWonRun(probe: Probe, screen: Emulator): Promise<Key[]> {
  const keys: Key[] = [];
  let last = "";
  const hasReached = async (turn: number) => {
    await screen.feed(probe.takeText());
    return new RegExp(`Turn ${turn}\\b`).test(screen.line(0));
  };
  for (const { key, turn, entersZone } of scriptOf()) {
    if (key === last) await Bun.sleep(RELEASE_MS);
    else if (key === "enter" || last === "enter") await Bun.sleep(REACTION_MS);
    last = key;
    const frame = await probe.press(key === "enter" ? "\r" : key);
    if (frame.bytes > 0) keys.push({ ...frame, entersZone });
    for (let tries = 0; !(await hasReached(turn)); tries++) {
      if (tries === 100) throw new Error(`The key ${key} did not lead to turn ${turn}:\n${screen.screen()}`);
      await Bun.sleep(50);
    }
  }
  return keys;
}
