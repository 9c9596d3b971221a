import { expect, test } from "bun:test";
import { detectCapabilities } from "../../../src/cli/capabilities";

test.each([
  [{ TERM: "xterm-256color" }, 256],
  [{ WT_SESSION: "0b6c" }, 2 ** 24],
  [{ OS: "Windows_NT" }, 2 ** 24],
  [{ WT_SESSION: "0b6c", TERM: "xterm-256color" }, 2 ** 24],
  [{ WT_SESSION: "0b6c", TERM: "screen-256color", STY: "1.pts" }, 256],
  [{ TERM: "vt100" }, 0],
  [{ TERM: "xterm-ghostty" }, 2 ** 24],
  [{ TERM: "xterm", COLORTERM: "truecolor" }, 2 ** 24],
  [{ TERM: "tmux-256color", COLORTERM: "24bit" }, 2 ** 24],
  [{ TERM: "screen-256color", COLORTERM: "truecolor", STY: "1.pts" }, 256],
  [{ TERM: "xterm" }, 16],
  [{ TERM: "linux", COLORTERM: "truecolor" }, 16],
  [{ TERM: "screen", COLORTERM: "truecolor" }, 8],
  [{ TERM: "unheard-of" }, 8],
  [{}, 8],
] as const)("%j has %d colours", (env, colours) => {
  expect(detectCapabilities(env).colours).toBe(colours);
});

test.each([
  [{ LANG: "en_GB.UTF-8" }, true],
  [{ LANG: "en_GB.UTF-8", LC_ALL: "C" }, false],
  [{ LANG: "en_GB.UTF-8", LC_CTYPE: "de_DE.ISO-8859-1" }, false],
  [{ LANG: "C", LC_CTYPE: "C.utf8", LC_ALL: "" }, true],
  [{ LANG: "C.UTF-8", TERM: "vt220" }, false],
  [{ WT_SESSION: "0b6c" }, true],
  [{ WT_SESSION: "0b6c", LANG: "C" }, false],
  [{}, false],
])("Unicode under %j is %p", (env, unicode) => {
  expect(detectCapabilities(env).unicode).toBe(unicode);
});
