// A tiny program on the terminal layer alone, which shows what it is told. With `lines` it uses the line terminal.

import { writeFileSync } from "node:fs";
import { Tty, terminalProblem } from "../../src/cli/tty";
import { Grid } from "../../src/terminal/grid";
import type { Input } from "../../src/terminal/input";
import { openLineTerminal } from "../../src/terminal/lines";
import { style } from "../../src/terminal/style";
import { openTerminal } from "../../src/terminal/terminal";

const problem = terminalProblem();
if (problem) {
  console.error(problem);
  process.exit(1);
}

const seen: string[] = [];
let redraws = 0;
let stairs = "▼";

function onInput(inputs: Input[]): void {
  for (const input of inputs) {
    const name = input.kind === "key" ? input.name : input.kind === "paste" ? "paste" : Object.values(input).join(":");
    if (name === "ctrl-c") terminal.close();
    if (name === "X") process.exit(3);
    if (name === "!") throw new Error("crashed on purpose");
    seen.push(name);
  }
  show();
}

function onEnd(reason: string): void {
  terminal.close();
  if (process.env.END_FILE) writeFileSync(process.env.END_FILE, reason);
}

function show(): void {
  if ("say" in terminal) {
    terminal.say(`keys: ${seen.join(" ")}; \x1b[31m`);
    return;
  }
  const grid = new Grid(terminal.columns, terminal.rows);
  grid.clear(style(7, 0));
  grid.write(0, 0, `size ${grid.width}x${grid.height} redraws ${redraws} count ${seen.length}.`, style(208, 0));
  grid.write(0, 2, `keys: ${seen.slice(-8).join(" ")};`, style(7, 0));
  grid.put(3, 4, stairs, style(11, 0));
  grid.put(grid.width - 1, grid.height - 1, "#", style(2, 0));
  grid.cursor = { x: 3, y: 4 };
  terminal.draw(grid);
}

const tty = new Tty();
const terminal = process.argv.includes("lines")
  ? openLineTerminal(tty, { onInput, onEnd })
  : openTerminal(tty, {
      colours: tty.capabilities.colours,
      mouse: true,
      probeWidth: true,
      onInput,
      onEnd,
      onResize() {
        redraws++;
        show();
      },
      onWideGlyphs() {
        stairs = ">";
        show();
      },
    });
show();
