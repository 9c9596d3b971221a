// blessed's own reader fires twice for one Return, misses the keypad, breaks on a sequence split across reads, loses
// keys that share a read with a mouse report and runs pasted text as keys. So input is tokenised here.

import { characterKey, csiKey, type Garble, type Input, mouseInput, ss3Key } from "./sequences";

export type { Garble, Input, MouseAction } from "./sequences";

const ESC = "\x1b";
const PASTE_END = `${ESC}[201~`;

/** Milliseconds of silence after which Esc is a key, a sequence is broken, and a paste has lost its end. */
const PATIENCE = { escape: 25, sequence: 500, paste: 2000 };
/** Input is never held back for longer than this many bytes, whatever a sequence promises. */
const LONGEST_SEQUENCE = 4096;
/** Room for the longest code, wrapped and quoted. */
const LONGEST_PASTE = 65_536;

/** The Linux console's Shift-Tab, and Option with Left and Right on macOS. */
const AFTER_ESCAPE: Readonly<Record<string, string>> = { "\t": "shift-tab", b: "alt-b", f: "alt-f" };

// Each of these matches what follows an Esc, complete or cut short. The last group is the ending, if it has come.
const CSI = /^\[(\[|\d+(?=\$)|[ -?]*)([$@-~])?/;
const SS3 = /^O([\d;]*)([@-~])?/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's replies end in BEL or in Esc and a backslash.
const REPLY = /^(?:\]\d|P[\d>!$+=]|_G)[^\x00-\x1f]*(?:(\x07|\x1b\\)|\x1b$)?/;
/** What follows the Esc of a key or a mouse report. Nobody types one of these. */
const KNOWN_TAIL = /^(?:\[(?:[\d;]*[A-HPQSZ~$]|<[\d;]*[Mm])|O[A-HMP-S])/;
const UTF8 = /^(?:[\xc2-\xdf][\x80-\xbf]?|[\xe0-\xef][\x80-\xbf]{0,2}|[\xf0-\xf4][\x80-\xbf]{0,3})/;

/** The text that bytes stand for, given one to a character. */
function decoded(bytes: string): string {
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** Bytes in, inputs out. It keeps no timer: its owner calls `giveUp` once `patience` has run out. */
export class Tokeniser {
  /** Unread bytes, one to a character, because the oldest mouse reports are not valid UTF-8. */
  private pending = "";
  private inputs: Input[] = [];
  private pasting = false;
  /** The start of the paste in hand, up to `LONGEST_PASTE` bytes. */
  private pasted = "";
  private afterReturn = false;
  /** The start of a sequence that was given up on, in case the rest comes after all. */
  private abandoned = "";
  /** Of the next key. */
  private garble: Garble | undefined;

  /** A terminal's reply to a question is handed over without its leading Esc. */
  constructor(private readonly onReply?: (reply: string) => void) {}

  /** How many milliseconds to wait for the rest of something; undefined if nothing is unfinished. */
  get patience(): number | undefined {
    if (this.pasting) return PATIENCE.paste;
    if (this.pending === "") return undefined;
    return this.pending === ESC ? PATIENCE.escape : PATIENCE.sequence;
  }

  read(bytes: Uint8Array): Input[] {
    const text = bytes.reduce((read, byte) => read + String.fromCharCode(byte), "");
    if (this.isRestOfAbandoned(text)) {
      this.pending = this.abandoned;
      this.garble = "late";
    }
    this.abandoned = "";
    // Ctrl-C on its own is a person, not a paste, and always gets through.
    if (this.pasting && text === "\x03") this.inputs = this.giveUp();
    this.pending += text;
    while (this.pending !== "") {
      const length = this.pasting ? this.readPaste() : this.readToken();
      if (length === 0) break;
      this.pending = this.pending.slice(length);
    }
    if (this.pending.length > LONGEST_SEQUENCE) this.pending = "";
    if (this.pending === "") this.garble = undefined;
    return this.inputs.splice(0);
  }

  /** Settles what is unfinished: Esc, alone or before one character, was typed. Anything else is dropped. */
  giveUp(): Input[] {
    if (!this.pasting && this.pending.startsWith(ESC)) {
      const [, second] = this.pending;
      if (this.pending.length <= 2) {
        if (this.garble !== "late") this.key("escape");
        this.garble = "alt";
        if (second && second !== "[") this.key(characterKey(second));
      }
      this.abandoned = this.pending;
    }
    if (this.pasting) this.endPaste();
    this.pending = "";
    this.garble = undefined;
    return this.inputs.splice(0);
  }

  private isRestOfAbandoned(text: string): boolean {
    if (this.abandoned === ESC) return /^[[O]/.test(text);
    const whole = this.abandoned.slice(1) + text;
    return this.abandoned !== "" && (KNOWN_TAIL.test(whole) || /^\[(<[\d;]*|\d*;[\d;]*)$/.test(whole));
  }

  // This and the methods below return how many bytes they used, or 0 if they need more.
  private readToken(): number {
    const first = this.pending.charAt(0);
    const endsNewline = this.afterReturn && first === "\n";
    this.afterReturn = first === "\r";
    if (first === ESC) return this.readEscape(this.pending.slice(1));
    if (first >= "\x80") return this.readUtf8();
    if (!endsNewline) this.key(characterKey(first));
    return 1;
  }

  private readUtf8(): number {
    const bytes = UTF8.exec(this.pending)?.[0];
    if (!bytes) return 1;
    const expected = bytes < "\xe0" ? 2 : bytes < "\xf0" ? 3 : 4;
    if (bytes.length < expected) return bytes.length === this.pending.length ? 0 : bytes.length;
    const character = decoded(bytes);
    if (!character.includes("\ufffd")) this.key(characterKey(character));
    return bytes.length;
  }

  private readEscape(rest: string): number {
    if (/^[\]P_]?$/.test(rest)) return 0;
    if (rest.startsWith("[M")) {
      if (rest.length < 5) return 0;
      this.add(mouseInput(rest.charCodeAt(2) - 32, rest.charCodeAt(3) - 32, rest.charCodeAt(4) - 32));
      return 6;
    }
    const match = CSI.exec(rest) ?? SS3.exec(rest) ?? REPLY.exec(rest);
    if (!match) {
      const name = AFTER_ESCAPE[rest.charAt(0)];
      if (name || this.garble !== "late") this.key(name ?? "escape");
      if (name) return 2;
      this.garble = "alt";
      return 1;
    }
    const [whole, parameters = ""] = match;
    const final = match.at(-1);
    if (final === undefined) return whole.length === rest.length ? 0 : 1 + whole.length;
    if (rest.startsWith("[")) this.readCsi(parameters, final);
    else if (rest.startsWith("O")) this.key(ss3Key(parameters, final));
    else this.onReply?.(whole);
    return 1 + whole.length;
  }

  private readCsi(parameters: string, final: string): void {
    const [first = 0, second = 0, third = 0] = parameters.replace("<", "").split(";").map(Number);
    if (parameters === "200" && final === "~") this.pasting = true;
    else if (parameters.startsWith("<") && final === "M") this.add(mouseInput(first, second, third));
    else if (final === "R" || final === "y") this.onReply?.(`[${parameters}${final}`);
    else this.key(csiKey(parameters, final));
  }

  private readPaste(): number {
    const end = this.pending.indexOf(PASTE_END);
    const length = end < 0 ? Math.max(0, this.pending.length - PASTE_END.length) : end;
    this.pasted = (this.pasted + this.pending.slice(0, length)).slice(0, LONGEST_PASTE);
    if (end < 0) return length;
    this.endPaste();
    return end + PASTE_END.length;
  }

  private endPaste(): void {
    this.add({ kind: "paste", text: decoded(this.pasted) });
    [this.pasting, this.pasted] = [false, ""];
  }

  private key(name: string | undefined): void {
    const { garble } = this;
    this.add(name === undefined ? undefined : { kind: "key", name, ...(garble && { garble }) });
  }

  private add(input: Input | undefined): void {
    if (input) this.inputs.push(input);
    this.garble = undefined;
  }
}
