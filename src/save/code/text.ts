// A code's bytes as text, and back. It has only letters and digits, which no chat, mail, shell or address treats as
// anything else. This frame never changes, so that every release can tell a newer code from a damaged one.

import { strToU8 } from "fflate";
import { crc32 } from "../files/blocks";
import { altered, CODE_LIMITS, CodeError, checkLimit } from "./limits";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const MARK = "hd1x";
const [LENGTH_DIGITS, CHECK_DIGITS] = [3, 6];
const HEADING = MARK.length + LENGTH_DIGITS + CHECK_DIGITS;
const BLOCK = { bytes: 8, digits: 11 };

/** What an address, HTML, a mail's source, JSON or a coloured terminal puts in, that has letters or digits of its own. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour begins with Esc.
const ESCAPES = /%(?:25)*[0-9a-f]{2}|=[0-9A-F]{2}|&#?\w{2,8};|<\/?[a-z]{1,5} ?\/?>|\\[nrt]|\x1b\[[\d;]*m/gi;

function written(value: bigint, digits: number): string {
  return digits === 0 ? "" : written(value / 62n, digits - 1) + DIGITS.charAt(Number(value % 62n));
}

function numberIn(digits: string): bigint {
  return [...digits].reduce((sum, digit) => sum * 62n + BigInt(DIGITS.indexOf(digit)), 0n);
}

function headingOf(body: string): string {
  return written(BigInt(body.length), LENGTH_DIGITS) + written(BigInt(crc32(strToU8(body))), CHECK_DIGITS);
}

/** Zeros fill the last block. */
export function codeText(bytes: Uint8Array): string {
  const blocks = Math.ceil(bytes.length / BLOCK.bytes);
  checkLimit(HEADING + blocks * BLOCK.digits, CODE_LIMITS.characters, "characters");
  const padded = new Uint8Array(blocks * BLOCK.bytes);
  padded.set(bytes);
  const view = new DataView(padded.buffer);
  const body = Array.from({ length: blocks }, (_, at) => written(view.getBigUint64(at * BLOCK.bytes), BLOCK.digits));
  return MARK + headingOf(body.join("")) + body.join("");
}

function bytesOf(body: string): Uint8Array {
  const view = new DataView(new ArrayBuffer(Math.floor(body.length / BLOCK.digits) * BLOCK.bytes));
  for (let at = 0; at * BLOCK.bytes < view.byteLength; at++)
    view.setBigUint64(at * BLOCK.bytes, numberIn(body.slice(at * BLOCK.digits, (at + 1) * BLOCK.digits)));
  return new Uint8Array(view.buffer);
}

/** Each heading's place, with the mark before it in either case, since a phone begins a message with a capital. */
function startsIn(letters: string): number[] {
  return Array.from(letters.matchAll(new RegExp(MARK, "gi")), ({ index }) => index + MARK.length);
}

function lettersOf(text: string): string {
  return text.normalize("NFKC").replace(/[^0-9A-Za-z]/g, "");
}

export function holdsCode(text: string): boolean {
  return startsIn(lettersOf(text.slice(0, CODE_LIMITS.text))).length > 0;
}

/** Of the first code in the text. Throws a `CodeError`. */
export function codeBytes(text: string): Uint8Array {
  checkLimit(text.length, CODE_LIMITS.text, "characters, with the text round it");
  // A sign at the end of a wrapped line can look like an escape, once the lines are joined.
  const [plain, unescaped] = [bodyIn(lettersOf(text)), bodyIn(lettersOf(text.replace(ESCAPES, "")))];
  if (typeof plain === "string") return bytesOf(plain);
  if (typeof unescaped === "string") return bytesOf(unescaped);
  throw unescaped;
}

function bodyIn(letters: string): string | CodeError {
  const starts = startsIn(letters);
  const [first] = starts;
  if (first === undefined)
    return new CodeError(`There is no code in that, or its beginning is cut off. A code begins with "${MARK}".`);
  const heading = letters.slice(first, first + LENGTH_DIGITS + CHECK_DIGITS);
  const length = Number(numberIn(heading.slice(0, LENGTH_DIGITS)));
  if (HEADING + length > CODE_LIMITS.characters)
    return new CodeError("This code has been altered, or is longer than the limit of 32,000 characters.");
  // A link's words may be a shortened copy of its address. No other code will do in this one's place.
  const copies = starts.filter((start) => letters.startsWith(heading, start)).slice(0, 4);
  const bodies = copies.map((start) => letters.slice(start + heading.length, start + heading.length + length));
  const body = bodies.find((each) => headingOf(each) === heading);
  if (body) return body;
  const found = letters.length - first + MARK.length;
  if (found >= HEADING + length) return altered();
  const count = found < HEADING ? "" : `: ${found} of its ${HEADING + length} characters are here`;
  return new CodeError(`This code is cut short${count}. Copy all of it, or ask for it as a file.`);
}

/** Where the page has an address, a code goes after it, in the part that a browser sends to no server. */
export function linkTo(code: string, address: string | undefined): string {
  return address ? `${address}#${code}` : code;
}
