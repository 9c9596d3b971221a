import { dequal } from "dequal";
import type { Step } from "../../../auto/way-out/verdict";
import type { Command } from "../../../game/command";
import type { PlayerView } from "../../../game/view";
import { isDiagonal, type Point, rotate, toward } from "../../../map/geometry";
import { letterOf } from "../../../systems/pack-letters";
import { keepingMenu } from "../../advice/hints";
import type { Host, Review } from "../../host";
import type { Action, Bindings } from "../../input/bindings";
import { NO_KEY } from "../../input/bindings";
import type { Keypress } from "../../input/keypress";
import type { Controls, Mode } from "../../mode";
import type { Hint, Overlay, Pointed } from "../../picture";
import { lineText, stepText } from "../../words/steps";

/** The turns after the next one that a hint tells. */
const TURNS_AHEAD = 4;

/** Not by the commands given, since two can come to the same thing, and one can be undone. */
function isSameMoment(one: PlayerView, other: PlayerView): boolean {
  const state = ({ floor, player, monsters, bombs }: PlayerView): unknown => [floor.clock, player, monsters, bombs];
  return dequal(state(one), state(other));
}

/** Each of these is chosen with a cursor, which takes more telling than the log has room for. */
const OPENERS: Readonly<Partial<Record<Command["type"], Action>>> = {
  lift: "throw",
  throw: "throw",
  put: "fetch",
  hang: "fetch",
  wedge: "wedge",
  pull: "pull",
};

function keysFor({ before, command }: Step, keys: Bindings): string {
  const press = (...labels: string[]): string => labels.map((label) => `[${label}]`).join(" ");
  const opener = OPENERS[command.type];
  if (opener) return `${press(keys.label(opener))}, or let ${press(keys.label("hint"))} do it`;
  if ("direction" in command) {
    const { type, direction } = command;
    // Keys that every keyboard has.
    const slant = [keys.label("diagonal"), keys.label(rotate(direction, -1)), keys.label(rotate(direction, 1))];
    const way = isDiagonal(direction) ? slant : [keys.label(direction)];
    if (type === "shove") return `${press(keys.label("shove"))} ${isDiagonal(direction) ? direction : press(...way)}`;
    return type === "jump" ? press(...way, keys.label("interact")) : press(...way);
  }
  const slot = command.type === "use" && before.player.hero.pack[command.slot];
  if (slot) {
    // The keys that the tips teach, where there is one.
    const own = slot.kind === "draught" ? "quaff" : slot.kind === before.rules.kit.verb ? "verb" : undefined;
    if (own && keys.keysOf(own).length > 0) return press(keys.label(own));
    return press(
      keys.label("inventory"),
      keys.freeLetter(letterOf(slot, before.rules), ["north", "south", "inventory", "drop"]) ?? NO_KEY,
    );
  }
  return press(keys.label(command.type === "wait" ? "wait" : "interact"));
}

function tileOf({ before, command }: Step): Point | undefined {
  if ("direction" in command) return toward(before.player.position, command.direction);
  return "target" in command ? command.target : undefined;
}

/** Plays from where a death's way out begins, if it has one, and tells the line turn by turn. */
export function followWayOut(host: Host, review: Review | undefined): void {
  const practice = review?.practice();
  if (!practice || !review?.verdict?.found) return;
  const { steps } = review.verdict;
  let isOut = false;
  const stepsFrom = (view: PlayerView): readonly Step[] => {
    const turn = steps.findIndex(({ before }) => isSameMoment(before, view));
    return turn < 0 ? [] : steps.slice(turn);
  };

  const remark = ({ view, keys }: Controls): string | undefined => {
    if (isOut || view.outcome) return undefined;
    const [next, ...rest] = stepsFrom(view);
    if (next) {
      const then = rest.length > 0 ? ` Then ${lineText(rest, TURNS_AHEAD)}.` : "";
      return `Way out: ${stepText(next)} ${keysFor(next, keys)}.${then}`;
    }
    isOut = steps.slice(-1).some(({ after }) => isSameMoment(after, view));
    return isOut
      ? "That was the way out: you live. Play on if you like; it is not scored."
      : `You have left the way out. [${keys.label("restart")}] goes back, to ${lineText(steps, 2)}.`;
  };

  const playing = (controls: Controls, _host: Host, ordinary: Mode): Mode => ({
    press(key: Keypress): void {
      const [next] = stepsFrom(controls.view);
      if (key.action === "restart") followWayOut(host, review);
      else if (key.action !== "hint" || !next) ordinary.press(key);
      else if (!key.held) controls.perform(next.command);
    },
    point: (at: Pointed, clicked: boolean): void => ordinary.point?.(at, clicked),
    show(): Overlay {
      const overlay = ordinary.show();
      const [next] = stepsFrom(controls.view);
      const tile = next && tileOf(next);
      const step: Hint[] = next ? [[controls.keys.label("hint"), "play this step", true]] : [];
      const hints: Hint[] = [[controls.keys.label("restart"), "again"], ...step, ...overlay.hints];
      return { area: tile && [tile], ...overlay, hints: keepingMenu(hints, controls.keys) };
    },
  });

  host.playAside({ ...practice, isQuiet: true, remark, playing });
}
