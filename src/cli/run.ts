import { version } from "../../package.json";
import { defaultSettingsText } from "../app/settings/defaults";
import { SaveError } from "../save/files/errors";
import type { Call } from "./args/call";
import { parseCall } from "./args/parse";
import { USAGE } from "./args/usage";
import { play } from "./commands/play";
import { exitSaying, faultText } from "./exit";
import { Failure } from "./failure";
import { neededDataDir } from "./folders";
import { print } from "./print";

// Play is always loaded, and with it every package: a fresh clone fetches each when it is first imported, and may be
// offline later. The other commands are loaded only when called, so that play starts sooner.
async function dispatch(call: Call): Promise<unknown> {
  switch (call.do) {
    case "play":
      return play(call);
    case "puzzle":
      return (await import("./commands/puzzle")).runPuzzle(call);
    case "map":
      return (await import("./commands/map")).printMaps(call);
    case "bot":
      return (await import("./commands/bot")).runBots(call);
    case "replay":
      return (await import("./commands/replay")).runReplay(call);
    case "share":
      return (await import("./commands/codes")).runShare(call);
    case "open":
      return (await import("./commands/codes")).runOpen(call);
    case "export":
    case "import":
      return (await import("./commands/transfer")).runTransfer(call);
    case "scores":
      return print((await import("./commands/scores")).scoresText(neededDataDir(call.dataDir)));
    case "codex":
      return print((await import("./commands/codex")).codexText(call.json));
    case "config":
      return print(defaultSettingsText().trimEnd());
    case "help":
      return print(USAGE);
    case "notices":
      return print((await import("./commands/notices")).noticesText());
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
