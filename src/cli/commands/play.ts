import { tmpdir } from "node:os";
import { Application } from "../../app/application";
import type { Startup } from "../../app/startup";
import type { PlayCall } from "../args/call";
import { asksForAnother, optionsFor } from "../args/run-options";
import { archiveIn, Disk } from "../disk";
import { exitSaying, faultText } from "../exit";
import { Failure } from "../failure";
import { neededDataDir } from "../folders";
import { terminalPlatform } from "../platform";
import { loadSettings, settingsFileOf } from "../settings-file";
import { Tty, terminalProblem } from "../tty";

/** Checks all that can be wrong before the terminal is taken over, then plays until the player leaves. */
export function play(call: PlayCall, opening: Pick<Startup, "puzzle" | "code"> = {}, keys: number = 0): void {
  const options = optionsFor(call);
  const configured = loadSettings(call.config, process.env);
  const problem = terminalProblem(call.screenReader ? "lines" : "screen", keys);
  if (problem) throw new Failure(problem);
  const tty = new Tty(keys);
  const application = new Application(tty, archiveIn(neededDataDir(call.dataDir), tty), {
    configured,
    ascii: call.ascii,
    screenReader: call.screenReader,
    options,
    replaces: (running) => asksForAnother(call, running),
    ...opening,
    settingsFile: settingsFileOf(call.config, process.env),
    platform: terminalPlatform(tty),
    onExit: (isWell, lines) => exitSaying(isWell ? 0 : 1, lines),
  });
  const crash = (error: unknown): never => {
    const system = `Bun ${Bun.version}, ${process.platform} ${process.arch}`;
    exitSaying(1, [faultText(error), application.crash(error, system, new Disk(tmpdir()))]);
  };
  process.on("uncaughtException", crash);
  process.on("unhandledRejection", crash);
  try {
    application.show();
  } catch (error) {
    crash(error);
  }
}
