import { CLEAR, MODE, setMode } from "./codes";
import type { Capabilities } from "./device";

/** The modes that the terminal is asked about, with how a shell usually leaves them, in case it does not say. */
const USUAL_MODES: readonly (readonly [mode: number, isOn: boolean])[] = [
  [MODE.wrapping, true],
  [MODE.cursor, true],
  [MODE.markedPastes, false],
];
const MOUSE_MODES = [MODE.clicks, MODE.mouseMovement, MODE.wideMouse];

const MODE_QUESTIONS = [...USUAL_MODES.map(([mode]) => mode), MODE.wheelAsArrows].map((mode) => `\x1b[?${mode}$p`);
const MODE_REPLY = /^\[\?(\d+);([12])\$y$/;

const CURSOR_QUESTION = "\x1bP$q q\x1b\\";
/** Shapes 0 to 2 are blocks, which would hide the colour under `@`, where a warning matters most. */
const BLOCK_CURSOR_REPLY = /^P1\$r([0-2]) q/;
const UNDERLINE_CURSOR = 4;

const cursorShape = (shape: number): string => `\x1b[${shape} q`;

/** The codes that set a terminal up for play, and those that put it back as it said that it was. */
export class Modes {
  private readonly found = new Map<number, boolean>();
  /** Known only once the game has changed it. The shape of a cursor that could not be put back is left alone. */
  private foundCursor: number | undefined;

  constructor(
    private readonly kind: Capabilities["kind"],
    private mouse: boolean,
  ) {}

  /** A terminal that prints the questions does so on the alternate screen, which the first frame clears. */
  enter(): string {
    this.found.clear();
    this.foundCursor = undefined;
    return [
      setMode(MODE.alternateScreen, true),
      this.kind === "xterm" ? MODE_QUESTIONS.join("") + CURSOR_QUESTION : "",
      // With wrapping off, painting the bottom-right cell cannot scroll.
      ...USUAL_MODES.map(([mode, isOn]) => setMode(mode, !isOn)),
      this.pointer(true),
    ].join("");
  }

  /** Takes note of a reply, and gives what to send because of it. */
  hear(reply: string): string {
    const [, mode, state] = MODE_REPLY.exec(reply) ?? [];
    if (mode) this.found.set(Number(mode), state === "1");
    const [, block] = BLOCK_CURSOR_REPLY.exec(reply) ?? [];
    if (!block) return "";
    this.foundCursor = Number(block);
    return cursorShape(UNDERLINE_CURSOR);
  }

  setMouse(mouse: boolean): string {
    if (mouse === this.mouse) return "";
    const undone = this.pointer(false);
    this.mouse = mouse;
    return undone + this.pointer(true);
  }

  leave(): string {
    return [
      this.pointer(false),
      this.foundCursor === undefined ? "" : cursorShape(this.foundCursor),
      // GNU screen and the Linux console may have no alternate screen to leave.
      CLEAR,
      ...USUAL_MODES.map(([mode, isOn]) => setMode(mode, this.found.get(mode) ?? isOn)),
      setMode(MODE.alternateScreen, false),
    ].join("");
  }

  /** Has the mouse reported, or else keeps its wheel from sending arrow keys, which would be moves. */
  private pointer(isOurs: boolean): string {
    // While it reports the mouse, GNU screen holds back Esc until the next key.
    const isInGnuScreen = this.kind === "gnu-screen";
    if (this.mouse && !isInGnuScreen) return MOUSE_MODES.map((mode) => setMode(mode, isOurs)).join("");
    // A terminal that does not say how the mode was may still be able to save it and restore it.
    const wheel = MODE.wheelAsArrows;
    const codes = isOurs
      ? `\x1b[?${wheel}s${setMode(wheel, false)}`
      : `${setMode(wheel, this.found.get(wheel) ?? true)}\x1b[?${wheel}r`;
    // GNU screen drops the modes that it does not know, but hands on what is wrapped like this.
    return isInGnuScreen ? `\x1bP${codes}\x1b\\` : codes;
  }
}
