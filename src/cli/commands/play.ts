import type { Aside } from "../../ui/host";
import type { PlayCall } from "../args/call";
import { Failure } from "../failure";
import { GameLoop } from "../play/game-loop";
import { LiveProfile } from "../play/live-profile";
import { optionsFor } from "../play/new-run";
import { SaveSlot } from "../play/save-slot";
import { loadSettings } from "../settings-file";
import { Tty, terminalProblem } from "../tty";

/**
 * Checks all that can be wrong before the terminal is taken over, then plays until the player leaves. Given a game to
 * play beside the run, it leaves the save alone unless the player goes to it.
 */
export function play(call: PlayCall, aside?: Aside): void {
  const options = optionsFor(call);
  const configured = loadSettings(call.config, process.env);
  const problem = terminalProblem(call.screenReader ? "lines" : "screen");
  if (problem) throw new Failure(problem);
  const slot = new SaveSlot(call.dataDir);
  if (!aside) slot.open();
  try {
    const loop = new GameLoop(new Tty(), call, options, slot, new LiveProfile(call.dataDir, configured), aside);
    process.on("uncaughtException", (error) => loop.crash(error));
    process.on("unhandledRejection", (error) => loop.crash(error));
    loop.show();
  } catch (error) {
    slot.store?.close();
    throw error;
  }
}
