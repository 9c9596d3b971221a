import { RunStore } from "../../save/store";
import { terminalProblem } from "../../terminal/capabilities";
import type { Aside } from "../../ui/host";
import type { PlayCall } from "../args/parse";
import { Failure } from "../failure";
import { GameLoop } from "../play/game-loop";
import { optionsFor } from "../play/new-run";
import { openReader, openScreen } from "../play/output";
import { loadSettings } from "../settings";

/** Checks all that can be wrong before the terminal is taken over, then plays until the player leaves. */
export function play(call: PlayCall, aside?: Aside): void {
  const options = optionsFor(call);
  const preferences = loadSettings(call.config, process.env);
  const problem = terminalProblem(call.screenReader ? "lines" : "screen");
  if (problem) throw new Failure(problem);
  const store = RunStore.open(call.dataDir);
  try {
    const loop = new GameLoop(call, preferences, store, options, (listeners, redraw) =>
      call.screenReader ? openReader(listeners) : openScreen(preferences, call.ascii, listeners, redraw),
    );
    process.on("uncaughtException", (error) => loop.crash(error));
    process.on("unhandledRejection", (error) => loop.crash(error));
    if (aside) loop.playAside(aside);
    loop.start();
  } catch (error) {
    store.close();
    throw error;
  }
}
