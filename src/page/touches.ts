import type { Terminal } from "@xterm/xterm";

/** The numbers that a terminal gives them. */
const BUTTONS = { left: 0, wheelUp: 64, wheelDown: 65 };
/** The rows that a finger travels for each notch of the wheel. */
const NOTCH = 1.5;

/** Sends a tap as a click and a swipe as the wheel, whatever the mouse setting says: a phone has no other way in. */
export function reportTouches(terminal: Terminal, element: HTMLElement, send: (text: string) => void): void {
  const screen = element.querySelector(".xterm-screen") ?? element;
  terminal.element?.style.setProperty("pointer-events", "none");
  // It keeps the focus, for a real keyboard, and must not bring up the phone's.
  terminal.textarea?.setAttribute("inputmode", "none");
  const cellOf = ({ clientX, clientY }: MouseEvent): { x: number; y: number } => {
    const { left, top, width, height } = screen.getBoundingClientRect();
    return { x: ((clientX - left) * terminal.cols) / width, y: ((clientY - top) * terminal.rows) / height };
  };
  const report = (button: number, event: MouseEvent): void => {
    const { x, y } = cellOf(event);
    const within = (value: number, size: number): number => 1 + Math.max(0, Math.min(size - 1, Math.floor(value)));
    send(`\x1b[<${button};${within(x, terminal.cols)};${within(y, terminal.rows)}M`);
  };
  let row = 0;
  element.addEventListener("click", (event) => report(BUTTONS.left, event));
  element.addEventListener("pointerdown", (event) => {
    row = cellOf(event).y;
  });
  element.addEventListener("pointermove", (event) => {
    if (event.buttons === 0 || !event.isPrimary) return;
    for (const { y } = cellOf(event); Math.abs(y - row) >= NOTCH; row += Math.sign(y - row) * NOTCH)
      report(y > row ? BUTTONS.wheelUp : BUTTONS.wheelDown, event);
  });
}
