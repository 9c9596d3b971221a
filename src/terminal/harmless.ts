// This imports no package, since it also words the message about a missing one.

// Controls, format characters (bidi, zero-width), surrogates, unassigned code points and line separators.
const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}]/gu;

/** For running text, where columns need not line up: wide letters and accents stay, and controls become `?`. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "?");
}
