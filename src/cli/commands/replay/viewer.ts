import type { Replay } from "../../../save/replay/decode";
import type { Device } from "../../../terminal/device";
import type { Input } from "../../../terminal/input";
import { openTerminal } from "../../../terminal/terminal";
import type { Look } from "../../../ui/theme/theme";
import { Failure } from "../../failure";
import { terminalProblem } from "../../tty";
import { Viewing } from "./viewing";

/** Resolves when the watcher quits, with the terminal as it was found. */
export function watch(device: Device, replay: Replay, chosen: Look): Promise<void> {
  const problem = terminalProblem();
  if (problem) throw new Failure(`${problem} A replay needs no terminal with --verify or --cast.`);
  const look = { ...chosen };
  const { promise, resolve } = Promise.withResolvers<void>();

  const terminal = openTerminal(device, {
    colours: look.colours,
    mouse: false,
    probeWidth: look.unicode,
    onInput(inputs: Input[]): void {
      if (inputs.some((input) => viewing.take(input) === "quit")) quit();
      else viewing.draw();
    },
    onEnd: quit,
    onResize: (): void => viewing.draw(),
    onWideGlyphs(): void {
      look.unicode = false;
      viewing.draw();
    },
  });
  const viewing: Viewing = new Viewing(replay, terminal, () => look);

  function quit(): void {
    viewing.stop();
    terminal.close();
    resolve();
  }

  viewing.draw();
  return promise;
}
