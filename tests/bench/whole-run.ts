import { Game } from "../../src/game/game";
import { Desk } from "../support/desk";
import type { Emulator } from "../support/emulator";
import { keysFor } from "../support/fingers";
import { wonRun } from "../support/won-run";
import type { Frame, Probe } from "./probe";

/** A question is kept back for a moment, and cannot be answered before it is up. */
const QUESTION_MS = 150;
/** A key counts as a new press only once it has been let go, or another has been pressed. */
const RELEASE_MS = 750;
/** A player looks at the screen before choosing what to do with a load. */
const THOUGHT_MS = 250;
const UNBOUND = "~";

interface Step {
  readonly key: string;
  /** That it leads to. */
  readonly turn: number;
  readonly answers: boolean;
  readonly entersZone: boolean;
  /** What it ranks the places for, to show the best. */
  readonly aims: "Drop" | "Hang" | undefined;
}

/** The keys of the won run, found by pressing them on a copy. */
function scriptOf(): Step[] {
  const { options, commands } = wonRun();
  const twin = new Desk(new Game(options));
  const overlay = () => twin.session.picture().overlay;
  const aiming = () => /^(Drop|Hang) the/.exec(overlay().prompt?.flat(2).join("") ?? "")?.[1];
  const script: Step[] = [];
  for (const command of commands) {
    for (const key of keysFor(command, twin.game.view(), overlay)) {
      const mayAim = key === "e" || key === "enter";
      const [zones, wasAiming] = [twin.game.run.route.length, mayAim && aiming()];
      const answers = twin.session.input.mode.asks === true;
      twin.press(key);
      const entersZone = twin.game.run.route.length > zones;
      const aims = mayAim && aiming() !== wasAiming ? aiming() : undefined;
      script.push({ key, turn: twin.turn, answers, entersZone, aims });
    }
  }
  if (twin.game.run.outcome?.result !== "won") throw new Error(`The won run's keys stop at turn ${twin.turn}.`);
  return script;
}

/** Throws unless the screen's top row soon matches. */
export async function awaitHeader(probe: Probe, screen: Emulator, words: string): Promise<void> {
  for (let tries = 0; tries < 500; tries++) {
    await screen.feed(probe.takeText());
    if (new RegExp(`${words}\\b`).test(screen.line(0))) return;
    await Bun.sleep(10);
  }
  throw new Error(`The keys did not lead to "${words}":\n${screen.screen()}`);
}

/** Types the won run into the real program, from its first key to its last. */
export async function typeWonRun(probe: Probe, screen: Emulator): Promise<(Step & Frame)[]> {
  const keys: (Step & Frame)[] = [];
  let last = "";
  for (const step of scriptOf()) {
    const { key } = step;
    if (key === last && (key === "enter" || step.answers)) await Bun.sleep(RELEASE_MS);
    else if (step.answers) await Bun.sleep(QUESTION_MS);
    else if (key === last) await probe.press(UNBOUND, { patienceMs: 20 });
    if (step.aims) await Bun.sleep(THOUGHT_MS);
    last = key;
    const frame = await probe.press(key === "enter" ? "\r" : key, { patienceMs: 1000 });
    if (frame.bytes > 0) keys.push({ ...step, ...frame });
    await awaitHeader(probe, screen, `Turn ${step.turn}`);
  }
  return keys;
}
