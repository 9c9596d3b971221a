import { ACTIONS, type Action, FIXED_ACTIONS } from "../../ui/input/bindings";
import { COLOUR_CHOICES, DEFAULT_PREFERENCES, GLYPH_CHOICES, PALETTE_NAMES, TILE_CHOICES } from "../../ui/preferences";

/** The comment above the first action of each group. */
const HEADINGS: Partial<Record<Action, string>> = {
  north: "Move or strike",
  runNorth: "Run until something happens",
  wait: "Act",
  explore: "Get around",
  look: "Look and aim",
  inventory: "Items",
  atlas: "Pages",
  listThreats: "Describe in words",
  quit: "Save and quit",
};

/** A settings file that changes nothing, with every setting explained. */
export function defaultSettingsText(): string {
  const { palette, glyphs, colours, tiles, mouse, animation, hints } = DEFAULT_PREFERENCES;
  const bindings = ACTIONS.filter((action) => !FIXED_ACTIONS.includes(action)).map(bindingLine);
  return `# Hollowdeep's settings, all at their defaults. Leave out any that you do not change.
# Keep this as ~/.config/hollowdeep/config.toml, or name it with --config.

# One of ${quotedList(PALETTE_NAMES)}. "light" is for a light background.
palette = "${palette}"

# One of ${quotedList(GLYPH_CHOICES)}. "auto" uses Unicode where the terminal can show it.
glyphs = "${glyphs}"

# One of ${quotedList(COLOUR_CHOICES)}. Over ssh, "24-bit" is seldom detected.
colours = "${colours}"

# One of ${quotedList(TILE_CHOICES)}. "auto" is pictures in a large window, and otherwise letters.
tiles = "${tiles}"

# Click to travel, and point to describe.
mouse = ${mouse}

# Show movement and effects step by step.
animation = ${animation}

# Explain each thing when it first matters.
hints = ${hints}

# Where hollowdeep.html is hosted, beginning with "https://". A shared code is then a link.
address = ""

# A list replaces all of an action's keys, and [] leaves it with none. Hints show the first.
# A key is one character, where case matters, or one of these names:
#   up down left right home end pageup pagedown tab (each also with shift-, as in shift-up)
#   center space backspace delete insert, f1 to f12, ctrl-a and its like
# Enter, Esc, Ctrl-C and Ctrl-Z cannot be changed.
[keys]
${bindings.join("\n")}
`;
}

function bindingLine(action: Action): string {
  const heading = HEADINGS[action];
  return `${heading ? `\n# ${heading}\n` : ""}${action} = [${quotedList(DEFAULT_PREFERENCES.keys[action])}]`;
}

function quotedList(words: readonly string[]): string {
  return words.map((word) => JSON.stringify(word)).join(", ");
}
