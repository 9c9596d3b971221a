import { version } from "../../package.json";
import { SaveError } from "../save/files/errors";
import { type Call, parseCall } from "./args/parse";
import { USAGE } from "./args/usage";
import { exitSaying, faultText } from "./exit";
import { Failure } from "./failure";

/** Each subcommand is loaded when it is called, so that playing does not wait for the rest. */
async function dispatch(call: Call): Promise<void> {
  switch (call.do) {
    case "play":
      return (await import("./commands/play")).play(call);
    case "map":
      return (await import("./commands/map")).printMaps(call);
    case "bot":
      return (await import("./commands/bot")).runBots(call);
    case "replay":
      return (await import("./commands/replay")).runReplay(call);
    case "scores":
      return (await import("./commands/scores")).printScores(call.dataDir);
    case "config":
      console.log((await import("./settings")).defaultSettingsText().trimEnd());
      return;
    case "help":
      console.log(USAGE);
      return;
    case "version":
      console.log(`hollowdeep ${version}`);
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
