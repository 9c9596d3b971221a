import { afterAll, expect, test } from "bun:test";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defaultSettingsText } from "../../../src/app/settings/defaults";
import { Failure } from "../../../src/cli/failure";
import { loadSettings } from "../../../src/cli/settings-file";
import { DEFAULT_PREFERENCES } from "../../../src/ui/preferences";

const folder = mkdtempSync(join(tmpdir(), "hollowdeep-"));
const file = join(folder, "config.toml");
afterAll(() => rmSync(folder, { recursive: true }));

function load(contents: string | Buffer) {
  writeFileSync(file, contents);
  return loadSettings(file, {});
}

const CLEAN = 'palette = "colour-blind"\nmouse = false\n[keys]\npickUp = ["é", "ctrl-g"]\nrunNorth = ["shift-up"]\n';
const utf16 = (text: string) => Buffer.from(text, "utf16le");

test.each([
  ["a clean file", CLEAN],
  ["a BOM", `\ufeff${CLEAN}`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["no-break spaces", CLEAN.replaceAll(" ", "\u00a0")],
  ["full-width letters", CLEAN.replace("blind", "ｂｌｉｎｄ")],
  ["UTF-16LE", utf16(`\ufeff${CLEAN}`)],
  ["UTF-16BE", utf16(`\ufeff${CLEAN}`).swap16()],
  ["UTF-16 with no mark", utf16(CLEAN)],
  ["UTF-16BE with no mark", utf16(CLEAN).swap16()],
  ["False", CLEAN.replace("false", "False")],
  ["OFF, with a comment", CLEAN.replace("false", "OFF # on a laptop")],
  ["a word without quotes", CLEAN.replace('"colour-blind"', "colour-blind")],
  ["curly quotes", CLEAN.replace(/"(.*?)"/g, "“$1”")],
  ["curly single quotes, in a list of several lines", CLEAN.replace(/"(.*?)"/g, "‘$1’").replace(", ", ",\n")],
  ["colons", CLEAN.replaceAll(" =", ":")],
  ["a code fence", `\`\`\`toml\n${CLEAN}\`\`\`\n`],
  ["zero-width spaces", CLEAN.replaceAll("\n", "\u200b\n")],
  ["other kinds of comment", `; mine\n// too\n${CLEAN}`],
  ["other spellings", 'PALETTE="Color_Blind"\nMouse="off"\n[Keys]\npick_up=["e\u0301","Ctrl+G"]\nrun-north="Shift+Up"'],
])("%s reads the same, and is not rewritten", (_, contents) => {
  expect(load(contents)).toEqual({
    ...DEFAULT_PREFERENCES,
    palette: "colour-blind",
    mouse: false,
    keys: { ...DEFAULT_PREFERENCES.keys, pickUp: ["é", "ctrl-g"], runNorth: ["shift-up"] },
  });
  expect(readFileSync(file)).toEqual(Buffer.from(contents));
});

test("the default file and an empty one change nothing", () => {
  expect(load(defaultSettingsText())).toEqual(DEFAULT_PREFERENCES);
  expect(load("")).toEqual(DEFAULT_PREFERENCES);
});

test("a default key added since the first release gives way to a file that uses it", () => {
  expect(load('[keys]\nshove = "z"').keys).toMatchObject({ shove: ["z"], stand: [] });
  expect(load('[keys]\nshove = "w"').keys.stand).toEqual(["z"]);
  expect(() => load('[keys]\nshove = "z"\nstand = "z"')).toThrow('"z" is bound to both');
});

test("mending one line changes no line that was sound, and a backslash can be a key", () => {
  const { keys } = load('mouse = False\n[keys]\nshove = "“"\nlook = [\n"’",\n]\nhelp = "\\"\ndrop = é');
  expect(keys).toMatchObject({ shove: ["“"], look: ["’"], help: ["\\"], drop: ["é"] });
});

test("two actions can swap keys", () => {
  expect(load('[keys]\nshove = "o"\nexplore = "s"').keys).toMatchObject({ shove: ["o"], explore: ["s"] });
});

test.each([
  ["pallete = 1", 'no setting "pallete". Did you mean "palette"?'],
  ['palette = "mono"', 'palette cannot be "mono". Did you mean "monochrome"?'],
  ['mouse = "flase"', 'mouse must be true or false, not "flase". Did you mean "false"?'],
  ["mouse = true\nMouse = false", '"mouse" is set twice'],
  ["mouse = true\n\nmouse = false\n", "line 3"],
  ['[keys]\nlook = [\n"x",\n]\nshove = z x\nhelp = "?"', /line 5 \(shove = z x\).* as in palette = "light"/],
  ['[keys]\nup = "w"', 'Did you mean "north"?'],
  ['[keys]\nmove_left = "w"', 'Did you mean "west"?'],
  ['[keys]\ndescend = "w"', 'Did you mean "goDown"?'],
  ['[keys]\nshove = "ArrowUp"', 'Did you mean "up"?'],
  ['up = "w"', 'Did you mean "north", below a [keys] line?'],
  ['theme = "light"', 'Did you mean "palette"?'],
  ['palette = "dark"', 'Did you mean "default"?'],
  ["[controls]", 'Did you mean "keys"?'],
  ['# note\npalette = "light\nmouse = true', "line 2"],
  ['palette = "light', "line 1"],
  ['[keys]\nlook = ["x"\nshove = "z"\nhelp = "?"', /line [23] /],
  ['shove = "z"', "belongs below a [keys] line"],
  ["[keys]\nmouse = false", "belongs above the [keys] line"],
  ['keys = "vi"', "Write [keys]"],
  ['[keys]\nshvoe = "z"', 'Did you mean "shove"?'],
  ['[keys]\nshove = "spcae"', 'Did you mean "space"?'],
  ['[keys]\nshove = "o"', '"o" is bound to both shove and explore (by default)'],
  ['[keys]\ninteract = "e"', "keys.interact is always Enter"],
  ['[keys]\nshove = "Enter"', /"enter" is bound to both interact.* and shove/],
  ['[keys]\nshove = "ctrl-c"', "Ctrl-C always quits"],
  ['[keys]\nshove = "ctrl-i"', 'Terminals send that as "tab"'],
  ['"\\u001b[2J\\u202e" = 1', 'no setting "?[2J?"'],
  ["\x7fELF\0\0", "not a text file"],
])("%j is refused with %p", (contents, message) => {
  expect(() => load(contents)).toThrow(message);
  expect(() => load(contents)).toThrow(Failure);
});

test("the limit is 64 KB", () => {
  expect(load("#".repeat(65_536))).toEqual(DEFAULT_PREFERENCES);
  expect(() => load("#".repeat(65_537))).toThrow("limit of 64 KB");
  expect(() => load(`a = ${"[".repeat(60_000)}`)).toThrow(Failure);
});

test("a named file must exist, and the default one need not", () => {
  expect(() => loadSettings(join(folder, "absent.toml"), {})).toThrow("absent.toml: there is no such file");
  expect(() => loadSettings(folder, {})).toThrow("this is a folder");
  expect(loadSettings(undefined, { XDG_CONFIG_HOME: folder })).toEqual(DEFAULT_PREFERENCES);
});

test("the default file is under XDG_CONFIG_HOME, or else the home folder", () => {
  mkdirSync(join(folder, ".config/hollowdeep"), { recursive: true });
  writeFileSync(join(folder, ".config/hollowdeep/config.toml"), "hints = false");
  expect(loadSettings(undefined, { XDG_CONFIG_HOME: join(folder, ".config") }).hints).toBe(false);
  expect(loadSettings(undefined, { XDG_CONFIG_HOME: "relative", HOME: folder }).hints).toBe(false);
});
