import * as v from "valibot";
import { Flaw, plainText } from "./errors";

export const integer = v.pipe(v.number(), v.safeInteger());
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Makes every field required and writable, since a missing optional field does not stop one type fitting another. */
type Spelt<T> = T extends object ? { -readonly [K in keyof T]-?: Spelt<Exclude<T[K], undefined>> } : T;

type Mutual<A, B> = [A, B] extends [B, A] ? true : false;

/** True only if a schema accepts every `T`, accepts nothing else, and names the same fields at every depth. */
export type Describes<Schema extends v.GenericSchema, T> = [
  Mutual<Spelt<v.InferInput<Schema>>, Spelt<T>>,
  Mutual<Readable<v.InferInput<Schema>>, Readable<T>>,
] extends [true, true]
  ? true
  : false;

/** Makes every list read-only, and leaves optional fields optional. */
type Readable<T> = T extends object ? { readonly [K in keyof T]: Readable<T[K]> } : T;

/** Fails to compile unless given `true`. */
export type Proof<Claim extends true> = Claim;

/** Checks a value and leaves it as it is: valibot's own output would drop unnamed fields, and so change the hash. */
export function assertShape<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): asserts value is v.InferInput<Schema> {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const field = plainText(v.getDotPath(issue) ?? "content").slice(0, 80);
  throw new Flaw(`is damaged (its ${field} is not valid)`);
}
