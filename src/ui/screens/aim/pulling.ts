import { foreseen } from "../../../game/predict";
import { same } from "../../../map/geometry";
import type { Keypress } from "../../input/keypress";
import type { Controls } from "../../mode";
import type { Overlay } from "../../picture";
import { cordsInSight, pullAt, pullable } from "../../preview/cords";
import { forecast } from "../../preview/forecast";
import { tallied } from "../../text";
import { bearing, nameOf } from "../../words/names";
import { Cursor } from "./cursor";

/** Pulls the one cord in the room, or asks which. */
export function beginPull(controls: Controls): void {
  const { view, keys } = controls;
  const [first, second] = pullable(view);
  const [far] = view.farCords ?? [];
  if (second) controls.open(new Pulling(controls));
  else if (first) controls.attempt(pullAt(first));
  else if (cordsInSight(view).length > 0) controls.say("You must stand in the cord's room to pull it.");
  else if (far)
    controls.say(`The cord is out of sight, ${bearing(view.player.position, far.position)}. Go to its room.`);
  else
    controls.say(
      `No cord hangs in sight. To hang something over a room, fetch it (${keys.label("fetch")}) from above.`,
    );
}

class Pulling extends Cursor {
  constructor(controls: Controls) {
    const cords = pullable(controls.view);
    super(controls, cords, cords[0]);
  }

  /** The key that opened it, pressed again, is Enter. */
  override press(key: Keypress): void {
    super.press(key.action === "pull" && !key.doubled ? { ...key, name: "enter", action: "interact" } : key);
  }

  show(): Overlay {
    const { view } = this.controls;
    const cords = cordsInSight(view).filter(({ at }) => same(at, this.at));
    const what = tallied(cords.map(({ load }) => nameOf(load))) || "nothing";
    return {
      cursor: this.at,
      area: cords.flatMap(({ tiles }) => tiles),
      prompt: [
        [[`Pull down ${what}, ${bearing(view.player.position, this.at)}.`, "title"]],
        forecast(view, pullAt(this.at)),
      ],
      hints: this.hints(foreseen(view, pullAt(this.at)).ok ? "pull" : undefined),
    };
  }

  protected choose(): void {
    if (!foreseen(this.controls.view, pullAt(this.at)).ok) return;
    this.controls.open();
    this.controls.attempt(pullAt(this.at));
  }
}
