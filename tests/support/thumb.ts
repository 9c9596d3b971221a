import type { Command } from "../../src/game/command";
import { MAP_WIDTH } from "../../src/map/cells";
import { type Direction, directionTo, type Point, same, toward } from "../../src/map/geometry";
import { textWidth } from "../../src/terminal/cells";
import { textOf } from "../../src/ui/text";
import { Canvas } from "../../src/ui/widgets/canvas";
import type { Desk } from "./desk";

/** The least screens that can be played by touch. */
export const LEAST_PHONES = [
  ["upright", { touch: true, columns: 48, rows: 38 }],
  ["on its side", { touch: true, columns: 96, rows: 24 }],
] as const;

/** Gathers the words that any canvas has no room for. Hold it with `using`. */
export function watchClipping() {
  const clipped = new Set<string>();
  const { line, lines } = Canvas.prototype;
  Canvas.prototype.line = function (x, y, spans, width, ...rest) {
    const text = textOf(spans).trimEnd();
    const room = y < this.grid.height ? Math.min(width, this.grid.width - x) : 0;
    if (textWidth(text) > room && /\w/.test(text)) clipped.add(text);
    return line.call(this, x, y, spans, width, ...rest);
  };
  Canvas.prototype.lines = function (area, all) {
    for (const text of all.slice(area.height).map(textOf)) if (text.trim()) clipped.add(text);
    return lines.call(this, area, all);
  };
  return {
    take: () => [...clipped].filter((text) => clipped.delete(text)),
    [Symbol.dispose]: () => Object.assign(Canvas.prototype, { line, lines }),
  };
}

/** Plays by taps alone, on what the screen shows. */
export class Thumb {
  constructor(readonly desk: Desk) {}

  get overlay() {
    return this.desk.session.picture().overlay;
  }

  has(key: string): boolean {
    const { offers, usual, pad } = this.desk.session.picture().buttons;
    return [...offers, ...usual].some((button) => button?.key === key) || Object.values(pad).includes(key);
  }

  /** The buttons with these keys, by way of `more` if need be. */
  press(...keys: string[]): this {
    for (const key of keys) {
      if (!this.has(key)) this.button("more");
      this.button(key);
    }
    return this;
  }

  step(way: Direction): this {
    return this.press(this.desk.session.keys.keysOf(way)[0]);
  }

  shows(tile: Point): boolean {
    this.desk.grid;
    const found = this.desk.renderer.pointedAt(this.desk.renderer.cellOf(tile)).tile;
    return found !== undefined && same(found, tile);
  }

  tile(tile: Point): this {
    if (!this.shows(tile)) throw new Error(`${tile.x},${tile.y} is not on:\n${this.desk.screen}`);
    const { x, y } = this.desk.renderer.cellOf(tile);
    this.desk.click(x, y);
    return this;
  }

  give(command: Command): void {
    const { desk } = this;
    const { turn, player, offer } = desk.game.view();
    const beside = "direction" in command ? toward(player.position, command.direction) : undefined;
    if (command.type === "move" || command.type === "jump") this.step(command.direction);
    else if (command.type === "shove") this.press("s").step(command.direction);
    else if (command.type === "wait") this.press(".");
    else if (command.type === "interact") this.press("enter");
    else if (command.type === "wedge") this.press("w").aim(beside);
    else if (command.type === "lift") this.press("v").aimIf("lift", beside);
    else if (command.type === "put" || command.type === "hang") this.place(command.type, beside);
    else if (command.type === "throw") this.press("v").aim(command.target);
    else if (command.type === "pull") this.press("C").aimIf("pull", command.target);
    else if (command.type === "claim") this.press("enter").row(1 + offer.indexOf(command.relic));
    else if (command.type === "drop") this.press("i", "d").row(command.slot);
    else if (command.type === "use") this.press("i").row(command.slot).aimIf("use", command.target);
    if (desk.turn === turn) this.press("enter");
    if (this.overlay.cursor) this.press("escape");
    if (desk.turn !== turn + 1) throw new Error(`${JSON.stringify(command)} was not given on:\n${desk.screen}`);
  }

  /** Every button is three rows by five columns at the least, so a coarse search finds it. */
  private button(key: string): void {
    const { width, height } = this.desk.grid;
    for (let y = height - 1; y >= 0; y -= 3) {
      for (let x = width - 1; x >= 0; x -= 5) {
        if (this.desk.renderer.pointedAt({ x, y }).key !== key) continue;
        this.desk.click(x, y);
        return;
      }
    }
    throw new Error(`No button presses ${key} on:\n${this.desk.screen}`);
  }

  private row(wanted: number): this {
    for (let rows = this.overlay.panel.lines.length; rows > 0 && this.overlay.panel.selected !== wanted; rows--)
      this.step("south");
    return this.press("enter");
  }

  /** The map follows the cursor, so the pad brings into view a tile that is off it. */
  private aim(tile: Point): void {
    for (let steps = 0; steps < MAP_WIDTH && !this.shows(tile); steps++)
      this.step(directionTo(this.overlay.cursor, tile));
    if (!same(this.overlay.cursor, tile)) this.tile(tile);
    this.tile(tile);
  }

  private aimIf(what: string, tile: Point | undefined): void {
    const isLifted = what === "lift" && this.desk.game.view().player.hero.load;
    if (tile && this.overlay.cursor && !isLifted) this.aim(tile);
  }

  private place(type: "put" | "hang", tile: Point): void {
    const { map, rules } = this.desk.game.view();
    const title = type === "hang" ? "Hang" : rules.terrain[map.typeAt(tile)].gap ? "Drop" : "Set";
    this.press("e");
    for (let tries = 0; tries < 3 && !textOf(this.overlay.prompt[0]).startsWith(title); tries++) this.press("e");
    this.aim(tile);
  }
}
