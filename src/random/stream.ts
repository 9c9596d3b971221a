import rotRandom from "rot-js/lib/rng.js";
import { sha256Of } from "../data/digests";

const TWO_TO_32 = 2 ** 32;

/**
 * A random stream named by a seed and a purpose. Its state is cut from a SHA-256 of the name, because rot-js's
 * own `setSeed` keeps 32 bits and starts near-equal seeds on near-equal draws.
 */
export class Stream {
  private readonly source = rotRandom.clone();

  constructor(seed: string, ...name: readonly (string | number)[]) {
    const digest = sha256Of(JSON.stringify([seed, ...name]));
    const fraction = (offset: number): number => digest.getUint32(offset) / TWO_TO_32;
    this.source.setState([fraction(0), fraction(4), fraction(8), 1]);
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return this.source.getUniformInt(min, max);
  }

  chance(probability: number): boolean {
    return this.source.getUniform() < probability;
  }

  pick<T>(choices: readonly T[]): T {
    const choice = choices[this.between(0, choices.length - 1)];
    if (choice === undefined) throw new Error("There is nothing to pick from.");
    return choice;
  }

  shuffled<T>(items: readonly T[]): T[] {
    return this.source.shuffle([...items]);
  }

  /** Runs rot-js code, which only knows its global generator, on this stream. */
  drive<T>(work: () => T): T {
    const outside = rotRandom.getState();
    rotRandom.setState(this.source.getState());
    try {
      return work();
    } finally {
      this.source.setState(rotRandom.getState());
      rotRandom.setState(outside);
    }
  }
}
