import { MODE, setMode } from "./codes";
import { connect, type Listeners } from "./connection";
import type { Device } from "./device";
import { printable } from "./harmless";

interface LineTerminal {
  say(line: string): void;
  close(): void;
}

/** For screen readers: single keys in, and plain lines out that are never redrawn. */
export function openLineTerminal(device: Device, listeners: Listeners): LineTerminal {
  // Marking pastes shows nothing and keeps them from running as commands, but a dumb terminal would print the code.
  const markPastes = (isOn: boolean) => (): void => {
    if (device.capabilities.kind !== "dumb") device.write(setMode(MODE.markedPastes, isOn));
  };
  return {
    // A tty adds the carriage return, even in raw mode, and any other device must too.
    say: (line: string): void => device.write(`${printable(line)}\n`),
    close: connect(device, listeners, { onTake: markPastes(true), onRelease: markPastes(false) }),
  };
}
