import { version } from "../../package.json";
import { SaveError } from "../save/files/errors";
import { type Call, parseCall } from "./args/parse";
import { USAGE } from "./args/usage";
import { runBots } from "./commands/bot";
import { codexText } from "./commands/codex";
import { printMaps } from "./commands/map";
import { play } from "./commands/play";
import { runPuzzle } from "./commands/puzzle";
import { runReplay } from "./commands/replay";
import { scoresText } from "./commands/scores";
import { exitSaying, faultText } from "./exit";
import { Failure } from "./failure";
import { print } from "./print";
import { defaultSettingsText } from "./settings";

// Nothing is loaded lazily: a fresh clone fetches each package when it is first imported, and may be offline later.
function dispatch(call: Call): unknown {
  switch (call.do) {
    case "play":
      return play(call);
    case "puzzle":
      return runPuzzle(call);
    case "map":
      return printMaps(call);
    case "bot":
      return runBots(call);
    case "replay":
      return runReplay(call);
    case "scores":
      return print(scoresText(call.dataDir));
    case "codex":
      return print(codexText(call.json));
    case "config":
      return print(defaultSettingsText().trimEnd());
    case "help":
      return print(USAGE);
    case "version":
      return print(`hollowdeep ${version}`);
  }
}

/** Does what the command line asks. Any failure becomes a sentence on standard error and an exit status. */
export async function run(args: readonly string[]): Promise<void> {
  try {
    await dispatch(parseCall(args));
  } catch (error) {
    const text = error instanceof Failure || error instanceof SaveError ? error.message : faultText(error);
    exitSaying(error instanceof Failure ? error.status : 1, text.split("\n"));
  }
}
