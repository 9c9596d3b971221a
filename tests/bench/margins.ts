/** A measured percentage, and the interval that holds the true one nineteen times in twenty. */
export interface Figure {
  readonly value: number;
  readonly low: number;
  readonly high: number;
  readonly count: number;
}

export const Z = 1.96;

/** The share of rows for which something holds, with Wilson's interval. */
export function shareOf<T>(rows: readonly T[], holds: (row: T) => boolean): Figure {
  const count = rows.length;
  const share = rows.filter(holds).length / count;
  const scale = 100 / (1 + Z ** 2 / count);
  const middle = scale * (share + Z ** 2 / (2 * count));
  const half = scale * Z * Math.sqrt((share * (1 - share)) / count + Z ** 2 / (4 * count ** 2));
  return { value: 100 * share, low: middle - half, high: middle + half, count };
}

/** The mean, as a percentage, of some shares. */
export function meanOf(differences: readonly number[]): Figure {
  const count = differences.length;
  const mean = differences.reduce((sum, each) => sum + each, 0) / count;
  const variance = differences.reduce((sum, each) => sum + (each - mean) ** 2, 0) / (count - 1);
  const half = 100 * Z * Math.sqrt(variance / count);
  return { value: 100 * mean, low: 100 * mean - half, high: 100 * mean + half, count };
}

/** The same, for differences of -1, 0 or 1. A win and a loss are added to the spread, or a few games that all agreed would seem certain. */
export function leadOf(differences: readonly number[]): Figure {
  const [{ value, count }, wider] = [meanOf(differences), meanOf([...differences, 1, -1])];
  const half = wider.high - wider.value;
  return { value, low: value - half, high: value + half, count };
}

export type Verdict = "met" | "near" | "missed";

/** "met" if the figure itself is in a target, and "near" if only its interval reaches it. What was not measured is missed. */
export function verdictOn({ value, low, high }: Figure, least: number, most: number): Verdict {
  if (value >= least && value <= most) return "met";
  return high >= least && low <= most ? "near" : "missed";
}

export function percent({ value, low, high, count }: Figure): string {
  return count === 0 ? "-" : `${value.toFixed(0)}% (${Math.max(0, low).toFixed(0)} to ${high.toFixed(0)}) of ${count}`;
}

export function points({ value, high, count }: Figure): string {
  return count < 2 ? "-" : `${value >= 0 ? "+" : ""}${value.toFixed(0)} ± ${(high - value).toFixed(0)}`;
}

/** The mean of some counts, and its margin. */
export function average(counts: readonly number[]): string {
  const { value, high, count } = meanOf(counts);
  return count < 2 ? "-" : `${(value / 100).toFixed(1)} ± ${((high - value) / 100).toFixed(1)}`;
}

export function table(head: readonly string[], lines: readonly (readonly (string | number)[])[]): string {
  return [head, head.map(() => "---"), ...lines].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
