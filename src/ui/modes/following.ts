import type { Step } from "../../auto/way-out/verdict";
import type { PlayerView } from "../../game/view";
import type { Direction } from "../../map/geometry";
import type { Host, Inquest } from "../host";
import type { Bindings } from "../input/bindings";
import type { Keypress } from "../input/keypress";
import { lineText, stepText } from "../messages/steps";
import type { Overlay } from "../overlay";
import type { Pointed } from "../renderer";
import type { Controls, Mode } from "./mode";

/** The turns after the next one that a hint tells. */
const TURNS_AHEAD = 4;

/** Not by the commands given, since two can come to the same thing, and one can be undone. */
function isSameMoment(one: PlayerView, other: PlayerView): boolean {
  const state = ({ floor, player, monsters, bombs }: PlayerView): unknown => [floor.clock, player, monsters, bombs];
  return Bun.deepEquals(state(one), state(other));
}

function keysFor({ before, command }: Step, keys: Bindings): string {
  const press = (...labels: string[]): string => labels.map((label) => `[${label}]`).join(" ");
  const toward = (direction: Direction): string => press(keys.label(direction));
  if (command.type === "move" || command.type === "jump") return toward(command.direction);
  if (command.type === "shove") return `${press(keys.label("shove"))} ${toward(command.direction)}`;
  const slot = command.type === "use" && before.player.hero.pack[command.slot];
  if (slot) return press(keys.label("inventory"), before.rules.gear[slot.kind].letter);
  return press(keys.label(command.type === "wait" ? "wait" : "interact"));
}

/** Plays from where a death's way out begins, if it has one, and tells the line turn by turn. */
export function followWayOut(host: Host, inquest: Inquest | undefined): void {
  const practice = inquest?.practice();
  if (!practice || !inquest?.verdict?.found) return;
  const { steps } = inquest.verdict;
  let isOut = false;

  const remark = ({ view, keys }: Controls): string | undefined => {
    if (isOut || view.outcome) return undefined;
    const [next, ...rest] = steps.slice(steps.findIndex(({ before }) => isSameMoment(before, view)));
    if (next && isSameMoment(next.before, view)) {
      const then = rest.length > 0 ? ` Then ${lineText(rest, Math.min(rest.length, TURNS_AHEAD))}.` : "";
      return `Way out: ${stepText(next)} ${keysFor(next, keys)}.${then}`;
    }
    isOut = steps.slice(-1).some(({ after }) => isSameMoment(after, view));
    return isOut
      ? "That was the way out: you live. Play on if you like; it is not scored."
      : `You have left the way out. [${keys.label("restart")}] goes back to its start: ${lineText(steps, Math.min(steps.length, 2))}.`;
  };

  const playing = ({ keys }: Controls, _host: Host, ordinary: Mode): Mode => ({
    press: (key: Keypress): void => (key.action === "restart" ? followWayOut(host, inquest) : ordinary.press(key)),
    point: (at: Pointed, clicked: boolean): void => ordinary.point?.(at, clicked),
    show(): Overlay {
      const overlay = ordinary.show();
      return { ...overlay, hints: [[keys.label("restart"), "again"], ...overlay.hints] };
    },
  });

  host.playAside({ ...practice, isQuiet: true, remark, playing });
}
