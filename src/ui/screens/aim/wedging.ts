import { counted } from "../../../data/english";
import { lookBelow, shadowsBelow } from "../../../game/across";
import type { Command } from "../../../game/command";
import { foreseen } from "../../../game/predict";
import type { PlayerView } from "../../../game/view";
import { directionTo, distance, neighbours, type Point, same, toward } from "../../../map/geometry";
import { TileType } from "../../../map/tile";
import { directionOf, type Keypress, runDirectionOf } from "../../input/keypress";
import type { Controls } from "../../mode";
import type { Overlay, Pointed } from "../../picture";
import { aimedBelow, shadowText } from "../../preview/below";
import { forecast } from "../../preview/forecast";
import { hollowFloor } from "../../preview/placing";
import { tileOf } from "./clicks";
import { Cursor } from "./cursor";

function wedgeAt({ player }: PlayerView, tile: Point): Command {
  return { type: "wedge", direction: directionTo(player.position, tile) };
}

/** What drops a monster at once comes first; then holes to shut, the floor toward a fight, and the floor over something. */
function sidesToWedge(view: PlayerView): Point[] {
  const rank = (tile: Point): number => {
    const result = foreseen(view, wedgeAt(view, tile));
    const falls = result.ok && result.events.some(({ type }) => type === "fell");
    const nearest = Math.min(20, ...view.monsters.map(({ position }) => distance(position, tile)));
    const isOver = shadowsBelow(view).some(({ at, of }) => of !== "ground" && same(at, tile));
    return nearest - 100 * Number(falls) - 50 * Number(view.map.typeAt(tile) === TileType.Hole) - Number(isOver) / 2;
  };
  return neighbours(view.player.position)
    .filter((tile) => foreseen(view, wedgeAt(view, tile)).ok)
    .sort((a, b) => rank(a) - rank(b));
}

/** A direction picks a side, and wedges it if it is already picked. */
export class Wedging extends Cursor {
  constructor(controls: Controls) {
    const sides = sidesToWedge(controls.view);
    super(controls, sides, sides[0] ?? toward(controls.view.player.position, "north"));
  }

  override press(key: Keypress): void {
    const direction = directionOf(key) ?? runDirectionOf(key);
    const side = direction && toward(this.controls.view.player.position, direction);
    const confirms = side ? same(side, this.at) && !key.held : key.action === "wedge" && !key.doubled;
    if (confirms) super.press({ ...key, name: "enter", action: "interact" });
    else if (side) this.at = side;
    else super.press(key);
  }

  override point(at: Pointed, clicked: boolean): void {
    const { view } = this.controls;
    const tile = tileOf(view, at);
    if (tile && distance(tile, view.player.position) === 1) super.point(at, clicked && same(tile, this.at));
  }

  show(): Overlay {
    const { view } = this.controls;
    const { position, hero } = view.player;
    const command = wedgeAt(view, this.at);
    const result = foreseen(view, command);
    const type = view.map.typeAt(this.at);
    const [does, what] =
      type === TileType.Hole
        ? ["shut it", "Shut the hole into a trapdoor"]
        : type === TileType.Trapdoor
          ? ["open it", "Knock the trapdoor open"]
          : ["open it", "Wedge the floor open"];
    const cost = type === TileType.Trapdoor ? "no wedge" : `1 of ${counted(hero.wedges, "wedge")}`;
    const under = shadowText(view, this.at);
    return {
      hole: lookBelow(view, this.at) && this.at,
      ...(result.ok && aimedBelow(view, result)),
      cursor: this.at,
      openable: hero.wedges > 0 ? hollowFloor(view) : undefined,
      prompt: [
        [[`${what}, ${directionTo(position, this.at)}${result.ok ? ": " : "."}`, "title"], result.ok ? `${cost}.` : ""],
        [...forecast(view, command), [under ? ` Right beneath: ${under}` : "", "below"]],
      ],
      hints: this.hints(result.ok ? does : undefined),
    };
  }

  protected choose(): void {
    const command = wedgeAt(this.controls.view, this.at);
    if (!foreseen(this.controls.view, command).ok) return;
    this.controls.open();
    this.controls.attempt(command);
  }
}
