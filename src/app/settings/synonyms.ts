/** What other games and programs call our settings, actions, keys and choices. Spelling alone would mislead on these. */
const SYNONYMS: Readonly<Record<string, string>> = {
  north: "up n",
  northeast: "upright ne",
  east: "right e",
  southeast: "downright se",
  south: "down s",
  southwest: "downleft sw",
  west: "left w",
  northwest: "upleft nw",
  runNorth: "runup",
  runEast: "runright",
  runSouth: "rundown",
  runWest: "runleft",
  goDown: "descend downstairs stairsdown",
  goUp: "ascend upstairs stairsup",
  wait: "rest pass skip",
  shove: "push kick",
  verb: "ability skill special power",
  fetch: "carry lift drag haul",
  throw: "hurl toss heave",
  pull: "cord tug",
  undo: "rewind takeback",
  explore: "autoexplore",
  look: "examine inspect",
  inventory: "pack items bag",
  pickUp: "get take grab",
  quaff: "drink",
  atlas: "map",
  history: "log messages",
  quit: "exit save",
  palette: "theme colour colourscheme",
  colours: "depth colourdepth",
  "24-bit": "truecolour true rgb 24",
  narrow: "single 1 off false",
  glyphs: "ascii unicode charset symbols",
  hints: "tips tutorial",
  keys: "keybindings keybinds bindings keymap controls",
  default: "dark normal",
  monochrome: "none off bw grey gray",
  unicode: "utf8",
};

/** The names that a folded word may stand for. `moveUp` and `arrowUp` are looked up as `up`. */
export function meaningsOf(word: string): string[] {
  const bare = word.replace(/^(move|step|walk|arrow)|arrow$/g, "");
  return [bare, ...Object.keys(SYNONYMS).filter((name) => SYNONYMS[name]?.split(" ").includes(bare))];
}
