// Commands as bytes. Each is a shape, which is its JSON with sorted keys and a null for each small number, and then those
// numbers. So no table of the game is consulted, and a command that is added later needs no new format.

import type { Command } from "../../game/command";
import { Model, packed, unpacking } from "./coder";
import { altered, checkLimit } from "./limits";

const WAYS = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];
const AIMED = ["move", "shove", "jump", "lift", "put", "hang", "wedge"];

/** The shapes that a code need not spell out. Their places are in codes that have been sent: never change this list. */
const COMMON_SHAPES: readonly string[] = [
  ...AIMED.flatMap((type) => WAYS.map((way) => `{"direction":"${way}","type":"${type}"}`)),
  '{"type":"wait"}',
  '{"type":"interact"}',
  '{"type":"undo"}',
  '{"slot":null,"type":"drop"}',
  '{"slot":null,"type":"use"}',
  '{"slot":null,"target":{"x":null,"y":null},"type":"use"}',
  '{"target":{"x":null,"y":null},"type":"throw"}',
  '{"target":{"x":null,"y":null},"type":"pull"}',
];

const ORDERS = { shapes: 3, numbers: 1 };
export const SHAPE_LIMITS = { spelt: 256 - COMMON_SHAPES.length, length: 200 };

interface PackedCommands {
  /** The other shapes, which are numbered on from the common ones. */
  readonly spelt: readonly string[];
  readonly bytes: Uint8Array;
}

function shapeOf(command: Command): { readonly shape: string; readonly numbers: readonly number[] } {
  const numbers: number[] = [];
  const shape = JSON.stringify(command, (_, value: unknown) => {
    if (typeof value === "object" && value && !Array.isArray(value))
      return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
    if (typeof value !== "number" || value !== (value & 0xff)) return value;
    numbers.push(value);
    return null;
  });
  return { shape, numbers };
}

export function packCommands(commands: readonly Command[]): PackedCommands {
  const parts = commands.map(shapeOf);
  const known = [...new Set([...COMMON_SHAPES, ...parts.map(({ shape }) => shape)])];
  const spelt = known.slice(COMMON_SHAPES.length);
  checkLimit(spelt.length, SHAPE_LIMITS.spelt, "unusual commands");
  checkLimit(Math.max(0, ...spelt.map(({ length }) => length)), SHAPE_LIMITS.length, "characters in a command");
  const bytes = packed((coder) => {
    const models = { shapes: new Model(coder, ORDERS.shapes), numbers: new Model(coder, ORDERS.numbers) };
    for (const { shape, numbers } of parts) {
      models.shapes.pass(known.indexOf(shape));
      for (const number of numbers) models.numbers.pass(number);
    }
  });
  return { spelt, bytes };
}

/** What is a command depends on the rules, so the engine that is given these is the judge. */
export function unpackCommands({ spelt, bytes }: PackedCommands, count: number): Command[] {
  const [known, coder] = [[...COMMON_SHAPES, ...spelt], unpacking(bytes)];
  const [shapes, numbers] = [new Model(coder, ORDERS.shapes), new Model(coder, ORDERS.numbers)];
  return Array.from({ length: count }, (): Command => {
    try {
      return JSON.parse(known[shapes.pass()] ?? "", (_, value: unknown) => value ?? numbers.pass());
    } catch {
      throw altered();
    }
  });
}
