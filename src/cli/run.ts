import { writeSync } from "node:fs";
import { version } from "../../package.json";
import { SaveError } from "../save/errors";
import { printable } from "../terminal/harmless";
import { type Call, parseCall } from "./arguments";
import { Failure } from "./failure";
import { USAGE } from "./usage";

/** Each subcommand is loaded when it is called, so that playing does not wait for the rest. */
async function dispatch(call: Call): Promise<void> {
  switch (call.do) {
    case "play":
      return (await import("./play")).play(call);
    case "map":
      return (await import("./map")).printMaps(call);
    case "bot":
      return (await import("./bot")).runBots(call);
    case "replay":
      return (await import("./replay")).runReplay(call);
    case "scores":
      return (await import("./scores")).printScores(call.dataDir);
    case "config":
      process.stdout.write((await import("./settings")).defaultSettingsText());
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
    const isExpected = error instanceof Failure || error instanceof SaveError;
    const cause = error instanceof Error ? error.message : String(error);
    const text = isExpected ? cause : `Hollowdeep stopped on a fault of its own: ${cause}`;
    writeSync(2, `${text.split("\n").map(printable).join("\n")}\n`);
    process.exit(error instanceof Failure ? error.status : 1);
  }
}
