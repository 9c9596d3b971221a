import { MARK_PASTES, UNMARK_PASTES } from "./codes";
import { printable } from "./harmless";
import { type Listeners, Tty } from "./tty";

export interface LineTerminal {
  say(line: string): void;
  close(): void;
}

/** For screen readers: single keys in, and plain lines out that are never redrawn. */
export function openLineTerminal(listeners: Listeners): LineTerminal {
  // Marking pastes shows nothing and keeps them from running as commands, but a dumb terminal would print the code.
  const dumb = process.env.TERM === "dumb";
  const tty = new Tty(listeners, { enter: dumb ? "" : MARK_PASTES, leave: dumb ? "" : UNMARK_PASTES });
  return {
    // Raw mode leaves output processing on, so the terminal driver adds the carriage return.
    say: (line: string): void => tty.write(`${printable(line)}\n`),
    close: (): void => tty.close(),
  };
}
