import { strToU8 } from "fflate";
import type { List } from "../../dialogs/list";
import { NO_KEY } from "../../input/bindings";
import { type Keypress, rowStepOf } from "../../input/keypress";
import type { Mode } from "../../mode";
import type { Hint, Overlay } from "../../picture";
import type { TextLine } from "../../text";
import type { Offer, ShareHost } from "./share-host";

const PAGE = 20;

/** A code with nothing round it, so that it can be selected. */
class CodePage implements Mode {
  readonly isMenu = true;
  private readonly scroll = { top: 0 };
  private readonly code: string;
  private readonly lines: readonly string[];
  private note = "";

  constructor(
    private readonly host: ShareHost,
    private readonly offer: Offer,
    private readonly from: List,
    private readonly close: () => void,
  ) {
    this.code = offer.code();
    this.lines = [...(offer.words ?? []), host.linkTo(this.code)];
    host.noteShown(this.lines);
    this.copy();
  }

  press(key: Keypress): void {
    const { name, action, held, hasty, doubled } = key;
    const { pageOpeningOn } = this.host.platform;
    this.scroll.top += { pageup: -PAGE, pagedown: PAGE }[name] ?? rowStepOf(key);
    if (action === "cancel") this.close();
    else if (held || hasty || doubled) return;
    else if (name === this.letter("c")) this.copy();
    else if (name === this.letter("f")) this.save("txt", () => strToU8(`${this.lines.join("\n")}\n`));
    else if (name === this.letter("p") && pageOpeningOn) this.save("html", () => pageOpeningOn(this.code));
  }

  show(): Overlay {
    const { copy, offerFile, pageOpeningOn } = this.host.platform;
    const lines = this.lines.map((line): TextLine => [line]);
    const note: TextLine[] = [[[this.note, "notice"]]];
    const hints: (Hint | undefined)[] = [
      copy && [this.letter("c"), "copy"],
      offerFile && [this.letter("f"), "to a file"],
      pageOpeningOn && [this.letter("p"), "as a page"],
      [this.from.controls.keys.label("north", "south"), "scroll"],
      ["Esc", "back"],
    ];
    return {
      panel: { title: this.offer.name, screen: "bare", lines, detail: note, scroll: this.scroll },
      prompt: note,
      hints: hints.filter((hint) => hint !== undefined),
    };
  }

  private letter(letter: string): string {
    return this.from.controls.keys.freeLetter(letter, ["north", "south"]) ?? NO_KEY;
  }

  private copy(): void {
    const { copy, staysOpen, askText } = this.host.platform;
    const byHand = staysOpen ? "Select it with Shift and the mouse." : "It is printed when you quit, too.";
    // A terminal does not say whether it has copied.
    const done = staysOpen ? "Copied." : `Copied, if your terminal allows it. ${byHand}`;
    this.note = copy ? "Copying..." : byHand;
    if (!copy) return;
    this.host.whenDone(copy(this.lines.join("\n")), this.from, (isCopied) => {
      this.note = isCopied ? done : `There is no clipboard here. ${askText ? "Save it as a file." : byHand}`;
      // A finger cannot select from the screen, but can from the platform's own box.
      if (!isCopied) askText?.("Copy this.", this.lines.join(" "));
    });
  }

  private save(ending: string, bytes: () => Uint8Array): void {
    // The code's heading tells one file from another, and gives nothing away.
    const name = `hollowdeep-${this.code.slice(7, 13).toLowerCase()}.${ending}`;
    this.from.attempt(() => {
      this.note = this.host.platform.offerFile?.(name, bytes()) ?? this.note;
    });
  }
}

/** A mishap is told on `from`, to which Esc goes back unless `close` says otherwise. */
export function showCode(host: ShareHost, offer: Offer, from: List, close?: () => void): void {
  const { controls } = from;
  controls.latch();
  from.attempt(() => controls.open(new CodePage(host, offer, from, close ?? ((): void => controls.open(from)))));
}
