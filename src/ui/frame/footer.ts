import type { Rectangle } from "../../map/geometry";
import type { Message } from "../../save/run/journal";
import { textWidth } from "../../terminal/cells";
import { messageText } from "../log/log";
import type { Hint } from "../picture";
import { type Span, type TextLine, textOf, wrapped } from "../text";
import type { Theme } from "../theme/theme";
import type { Canvas } from "../widgets/canvas";

const HINT_GAP = 3;

/** A notice writes keys in square brackets. */
function spansOf(message: Message, isNew: boolean, { repertoire }: Theme): TextLine {
  const text = messageText(message, repertoire);
  if (!isNew || message.tone !== "notice") return [[text, isNew ? message.tone : "dim"]];
  return text.split(/(\[[^ ]+\])/).map((part, index): Span => [part, index % 2 ? "key" : "notice"]);
}

/** One turn's messages, which share a row while they fit on it. */
function rowsOf(messages: readonly Message[], width: number, isNew: boolean, theme: Theme): TextLine[] {
  const rows: TextLine[] = [];
  for (const message of messages) {
    const [line, last] = [spansOf(message, isNew, theme), rows.at(-1)];
    if (last && textWidth(textOf(last) + textOf(line)) < width) rows[rows.length - 1] = [...last, " ", ...line];
    else rows.push(...wrapped(line, width));
  }
  return rows;
}

/** The rows that this turn's messages would take. */
export function rowsOfTurn(messages: readonly Message[], turn: number, width: number, theme: Theme): number {
  const start = messages.findLastIndex((message) => message.turn !== turn) + 1;
  return rowsOf(messages.slice(start), width, true, theme).length;
}

/** The latest messages. Those from before this turn are dim. */
export function drawLog(canvas: Canvas, messages: readonly Message[], turn: number): void {
  const { area } = canvas;
  const rows: TextLine[] = [];
  for (let end = messages.length, start = end; end > 0 && rows.length < area.height; end = start) {
    const when = messages[end - 1]?.turn;
    while (start > 0 && messages[start - 1]?.turn === when) start--;
    rows.unshift(...rowsOf(messages.slice(start, end), area.width, when === turn, canvas.theme));
  }
  canvas.lines(area, rows.slice(-area.height));
}

/** In place of the log: what has landed so far, the last of it brightest. */
export function drawLanding(canvas: Canvas, told: readonly TextLine[]): void {
  const { area } = canvas;
  const lines = told.map((line): TextLine => (line === told.at(-1) ? line : [[textOf(line), "dim"]]));
  canvas.lines(area, lines.flatMap((line) => wrapped(line, area.width)).slice(-area.height));
}

/** A line that has been left out keeps its place, so that the others keep their numbers. */
type Prompt = readonly (TextLine | undefined)[];

export function rowsFor(prompt: Prompt, width: number): number {
  return prompt.reduce((rows, line) => rows + (line ? wrapped(line, width).length : 0), 0);
}

/** Of a heading and a list: the heading, the chosen line, and as many of those after it as there is room for. */
export function shortened(prompt: Prompt, chosen: number | undefined, { width, height }: Rectangle): Prompt {
  if (chosen === undefined) return prompt;
  const upTo = (last: number): Prompt =>
    prompt.map((line, index) => (index === 0 || (index >= chosen && index <= last) ? line : undefined));
  let last = prompt.length - 1;
  while (last > chosen && rowsFor(upTo(last), width) > height) last--;
  return upTo(last);
}

export function drawPrompt(canvas: Canvas, prompt: Prompt): void {
  const { width } = canvas.grid;
  const rows = prompt.flatMap((line, promptLine) =>
    line ? wrapped(line, width).map((row) => ({ row, promptLine })) : [],
  );
  for (const [y, { row, promptLine }] of rows.entries()) {
    canvas.target({ x: 0, y }, canvas.line(0, y, row, width), { promptLine });
  }
}

/** As many hints as fit. The last, which is the way to help or out, always does, and so does one that is kept. */
export function drawHints(canvas: Canvas, hints: readonly Hint[]): void {
  const room = canvas.grid.width - 1;
  const shown = [...hints.entries()];
  const length = (): number =>
    shown.reduce((sum, [, [key, does]]) => sum + key.length + does.length + 1 + HINT_GAP, -HINT_GAP);
  for (let at = shown.length - 2; at > 0 && length() > room; at--) if (!hints[at]?.[2]) shown.splice(at, 1);
  let x = 1;
  for (const [hint, [key, does]] of shown) {
    const end = canvas.line(
      x,
      0,
      [
        [key, "key"],
        [` ${does}`, "dim"],
      ],
      room + 1 - x,
    );
    canvas.target({ x, y: 0 }, end - x, { hint });
    x = end + HINT_GAP;
  }
}
