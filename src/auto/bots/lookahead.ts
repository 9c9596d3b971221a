import type { Command } from "../../game/command";
import type { Scene } from "../../game/view";
import { type Aims, appraise } from "./appraise";
import { debtOf } from "./burden";
import { blowsIn, choicesIn, isSetUp, type Reach } from "./choices";

/** A line of play, and how it turns out. */
export interface Variation {
  readonly first: Command | undefined;
  readonly scene: Scene;
  readonly value: number;
  /** The value, and a little of the values on the way, so that a gain now beats the same gain later. */
  readonly score: number;
  readonly debt: number;
  readonly over: boolean;
  /** Its last command only made something ready. */
  readonly isPending: boolean;
}

export interface Effort {
  /** How many lines are followed past each turn. */
  readonly widths: readonly number[];
  readonly reach: Reach;
}

const HASTE = 0.15;
const DECISIVE = 1000;

export function startOf(scene: Scene): Variation {
  return { first: undefined, scene, value: 0, score: 0, debt: 0, over: false, isPending: false };
}

/** The line one command longer, unless the rules refuse it. */
export function extend(line: Variation, command: Command, aims: Aims): Variation | undefined {
  const result = aims.foresight.predict(line.scene, command);
  if (!result.ok) return undefined;
  const over = result.dies || result.wins;
  const debt = line.debt + debtOf(line.scene, result, !aims.blind, aims.bound);
  const value = over ? (result.wins ? DECISIVE : -DECISIVE) : appraise(result.after, aims) - debt;
  const score = value * (1 - HASTE) + (line.first ? line.score : value) * HASTE;
  return { first: line.first ?? command, scene: result.after, value, score, debt, over, isPending: isSetUp(command) };
}

/** The best few, without two that come to the same thing. */
function shortlist(lines: Variation[], width: number): Variation[] {
  const kept: Variation[] = [];
  for (const line of lines.sort((a, b) => b.score - a.score)) {
    if (kept.length === width) break;
    const { position } = line.scene.player;
    const twin = ({ value, scene }: Variation): boolean =>
      value === line.value && scene.player.position.x === position.x && scene.player.position.y === position.y;
    if (!kept.some(twin)) kept.push(line);
  }
  return kept;
}

/** A beam search through the real rules. `seeds` are longer plans, which compete with its first turn's choices. */
export function bestLine(
  scene: Scene,
  aims: Aims,
  { widths, reach }: Effort,
  seeds: readonly Variation[] = [],
): Variation {
  const grow = (line: Variation, choices: readonly Command[]): Variation[] =>
    line.over ? [line] : choices.flatMap((command) => extend(line, command, aims) ?? []);
  let lines = [...grow(startOf(scene), choicesIn(scene, reach)), ...seeds];
  widths.forEach((width, turn) => {
    const isLast = turn === widths.length - 1;
    const pending = lines.filter(({ isPending }) => isPending);
    lines = [...new Set([...shortlist(lines, width), ...shortlist(pending, 1)])].flatMap((line) =>
      grow(line, isLast ? blowsIn(line.scene) : choicesIn(line.scene, turn === 0 ? "tools" : "none")),
    );
  });
  return shortlist(lines, 1)[0] ?? startOf(scene);
}
