import { DIAGONALS, type Direction, rotate, STRAIGHT_DIRECTIONS, toward } from "../../../map/geometry";
import { directionOf, type Keypress } from "../../input/keypress";
import type { Controls, Mode } from "../../mode";
import type { Overlay } from "../../picture";

/** A diagonal move from two arrows, for a keyboard with no keypad and a player with no vi keys. */
export class DiagonalMove implements Mode {
  private first: Direction | undefined;

  constructor(private readonly controls: Controls) {}

  press(key: Keypress): void {
    // Closed by a slip, it would leave the arrows that follow to be played as two moves.
    if (key.held || !key.action || key.action === "diagonal") return;
    const { first } = this;
    const pressed = directionOf(key);
    const between = first && [1, -1].find((turn) => rotate(first, 2 * turn) === pressed);
    const direction = first && between ? rotate(first, between) : pressed;
    if (direction && STRAIGHT_DIRECTIONS.includes(direction)) {
      this.first = direction;
      return;
    }
    this.controls.open();
    if (direction) this.controls.attempt({ type: "move", direction });
  }

  point(_: unknown, clicked: boolean): void {
    if (clicked) this.controls.open();
  }

  show(): Overlay {
    const { view, keys } = this.controls;
    const { first } = this;
    const diagonals = first ? [rotate(first, -1), rotate(first, 1)] : DIAGONALS;
    const text = first
      ? `${keys.label(first)}, and then? ${[-1, 1].map((turn) => `${keys.label(rotate(first, 2 * turn))} goes ${rotate(first, turn)}.`).join(" ")}`
      : `Diagonal: press two arrows, one after the other. ${keys.label("north")} then ${keys.label("west")} goes northwest.`;
    return {
      prompt: [[text]],
      area: diagonals.map((direction) => toward(view.player.position, direction)),
      hints: [["Esc", "cancel"]],
    };
  }
}
