import { routeTo } from "../../../auto/routes";
import { loadOn } from "../../../content/loads";
import { counted } from "../../../data/english";
import { lookBelow } from "../../../game/across";
import type { Direction, Point } from "../../../map/geometry";
import { distance, same } from "../../../map/geometry";
import { HOLES } from "../../../map/tile";
import type { Controls } from "../../mode";
import type { Overlay } from "../../picture";
import { blowsOf } from "../../preview/blows";
import { describe } from "../../preview/describe";
import { pointsOfInterest } from "../../preview/surveys";
import { clickTile } from "./clicks";
import { Cursor } from "./cursor";
import { beginFetch } from "./fetching";

/** Describes a tile and the way there. */
export function inspect({ view }: Controls, at: Point): Omit<Overlay, "hints"> {
  return {
    prompt: describe(view, at),
    hole: lookBelow(view, at) && at,
    path: view.map.isExplored(at) ? routeTo(view, [at]) : undefined,
  };
}

export class Looking extends Cursor {
  constructor(controls: Controls, onNearest: boolean) {
    const stops = pointsOfInterest(controls.view);
    super(controls, stops, onNearest ? stops[0] : undefined);
  }

  show(): Overlay {
    const seen = inspect(this.controls, this.at);
    const steps = seen.path?.length;
    const isHole = this.controls.view.map.is(this.at, HOLES);
    const walk = isHole
      ? this.isBeside()
        ? "ask to jump"
        : "walk up to it"
      : steps
        ? `walk there (${counted(steps, "step")})`
        : undefined;
    return {
      ...seen,
      cursor: this.at,
      hints: this.hints(this.blow() ? "strike it" : this.isLoad() ? "fetch it" : walk),
    };
  }

  protected choose(): void {
    this.controls.open();
    const direction = this.blow();
    if (direction) this.controls.attempt({ type: "move", direction });
    else if (this.isLoad()) beginFetch(this.controls, this.at);
    else if (this.controls.view.map.is(this.at, HOLES)) clickTile(this.controls, this.at);
    else this.controls.travel({ to: "tile", at: this.at });
  }

  private isLoad(): boolean {
    return loadOn(this.controls.view.map.typeAt(this.at)) !== undefined;
  }

  private isBeside(): boolean {
    return distance(this.at, this.controls.view.player.position) === 1;
  }

  private blow(): Direction | undefined {
    return blowsOf(this.controls.view).find(({ monster }) => same(monster.position, this.at))?.direction;
  }
}
