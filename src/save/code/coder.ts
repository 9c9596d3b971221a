// An arithmetic coder that learns as it goes. A walk is far more regular than deflate can see. Codes that have been sent
// depend on every number and rounding here, and JavaScript's arithmetic is the same everywhere: change nothing.

import { cached } from "../../data/cached";

/** How many bits' worth of trust a context gives to the guess of the shorter one. */
const trustAt = (order: number): number => (order > 0 ? 5 : 0.5);
const SCALE = 65536;

/** Takes the chance that the next bit is 1, in parts of `SCALE`. A writer is given the bit, and a reader finds it. */
type BitCoder = (chance: number, bit: number) => number;

type Counts = [zeros: number, ones: number];

const unseen = (): Counts => [0, 0];

/** Foretells each bit of a byte from those before it, and from up to `order` earlier bytes. */
export class Model {
  /** By context, and then by the bits so far, after a leading 1. */
  private readonly counts = new Map<string, Map<number, Counts>>();
  private readonly last: number[] = [];

  constructor(
    private readonly coder: BitCoder,
    private readonly order: number,
  ) {}

  /** Writes this byte, or reads one. */
  pass(byte: number = 0): number {
    const contexts = Array.from({ length: this.order + 1 }, (_, order) =>
      cached(this.counts, `${order}:${this.last.slice(0, order)}`, () => new Map()),
    );
    let bits = 1;
    for (let place = 7; place >= 0; place--) {
      const counts = contexts.map((context) => cached(context, bits, unseen));
      const chance = counts.reduce(
        (guess, [zeros, ones], order) => (ones + trustAt(order) * guess) / (zeros + ones + trustAt(order)),
        0.5,
      );
      const bit = this.coder(Math.min(SCALE - 1, Math.max(1, Math.floor(chance * SCALE))), (byte >> place) & 1);
      for (const count of counts) count[bit ? 1 : 0]++;
      bits = bits * 2 + bit;
    }
    this.last.unshift(bits & 0xff);
    this.last.splice(this.order);
    return bits & 0xff;
  }
}

/** The numbers that the bits so far could be, of which the leading bytes are shifted out once they are settled. */
class Span {
  private low = 0;
  high = 0xffffffff;

  middle(chance: number): number {
    return this.low + Math.floor(((this.high - this.low) * chance) / SCALE);
  }

  narrow(chance: number, bit: number, onSettled: (byte: number) => void): number {
    if (bit) this.high = this.middle(chance);
    else this.low = this.middle(chance) + 1;
    while (this.low >>> 24 === this.high >>> 24) {
      onSettled(this.low >>> 24);
      [this.low, this.high] = [(this.low << 8) >>> 0, ((this.high << 8) | 0xff) >>> 0];
    }
    return bit;
  }
}

/** The bytes for what `write` passes through its models. */
export function packed(write: (coder: BitCoder) => void): Uint8Array {
  const [span, bytes] = [new Span(), [] as number[]];
  write((chance, bit) => span.narrow(chance, bit, (byte) => bytes.push(byte)));
  // With zeros after it, this lies within the span.
  return Uint8Array.from([...bytes, span.high >>> 24]);
}

/** Past their end, the bytes count as zeros. */
export function unpacking(bytes: Uint8Array): BitCoder {
  const span = new Span();
  let [value, next] = [0, 0];
  const shift = (): void => {
    value = ((value << 8) | (bytes[next++] ?? 0)) >>> 0;
  };
  while (next < 4) shift();
  return (chance: number): number => span.narrow(chance, Number(value <= span.middle(chance)), shift);
}
