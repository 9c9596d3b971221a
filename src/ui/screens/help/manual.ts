import { HEROES } from "../../../content/heroes";
import { isOmenId, OMENS } from "../../../content/omens";
import type { Ruleset } from "../../../content/ruleset";
import { RUNGS, rungsUpTo } from "../../../content/rungs";
import type { PlayerView } from "../../../game/view";
import { DIRECTIONS } from "../../../map/geometry";
import type { Action, Bindings } from "../../input/bindings";
import { NO_KEY } from "../../input/bindings";
import { capitalised, type TextLine } from "../../text";
import { kitFacts, rechargedBy, sealFacts } from "../../words/facts";
import { the } from "../../words/names";

const KEY_ROWS: readonly (readonly [readonly Action[], string])[] = [
  [["interact"], "stairs, altar, anything underfoot"],
  [["diagonal"], "then two arrows: a diagonal"],
  [["strike"], "strike what is in reach"],
  [["wait"], "wait a turn"],
  [["stand"], "wait for monsters to come"],
  [["shove"], "shove, then a direction"],
  [["verb"], "aim your hero's own tool"],
  [["fetch"], "fetch something, to drop it"],
  [["throw"], "lift and throw something"],
  [["wedge"], "wedge: open or shut a hole"],
  [["pull"], "pull a cord: drop what hangs"],
  [["undo"], "undo (difficulty 0, puzzle)"],
  [["restart"], "restart a puzzle"],
  [["hint"], "a hint, in a puzzle"],
  [["inventory"], "pack: use an item"],
  [["quaff"], "drink a potion"],
  [["pickUp", "drop"], "pick up, put down an item"],
  [["look", "wholeFloor"], "look, see the whole floor"],
  [["nextTarget"], "look at the next thing"],
  [["explore"], "explore"],
  [["goDown", "goUp"], "walk to the way down, up"],
  [["travel"], "travel to a tile (or click)"],
  [["resume"], "resume a trip"],
  [["atlas"], "atlas: travel to a floor"],
  [["history"], "message history"],
  [["listThreats", "listExits", "listItems"], "list threats, exits, items"],
  [["surroundings"], "list the tiles around"],
  [["status"], "status and seed"],
  [["help"], "this help"],
  [["menu"], "menu: new run, settings"],
  [["cancel"], "close or cancel"],
  [["quit"], "save and leave"],
];

const COMPASS: readonly (readonly Action[])[] = [
  ["northwest", "north", "northeast"],
  ["west", "wait", "east"],
  ["southwest", "south", "southeast"],
];

/** The keys as they are really bound. */
export function keysPage(keys: Bindings): TextLine[] {
  const all = (action: Action): string => keys.labels(action).join(" ") || NO_KEY;
  const compass = COMPASS.map(
    (row): TextLine => [
      "  ",
      ...row.flatMap(
        (action): TextLine => [
          [`${action} `.padStart(10), "dim"],
          [all(action).padEnd(13), "key"],
        ],
      ),
    ],
  );
  const half = Math.ceil(KEY_ROWS.length / 2);
  const cell = (index: number, width: number): TextLine => {
    const [actions, does] = KEY_ROWS[index] ?? [];
    if (!actions) return [];
    const label = `${keys.label(...actions)} `.padStart(6);
    return [[label, "key"], ` ${does}`.padEnd(width - label.length)];
  };
  return [
    [
      ["Move, or strike what is in the way.", "title"],
      ` To run, add Shift: ${(["runWest", "runSouth", "runNorth", "runEast"] as const).map((run) => keys.label(run)).join(" ")} and so on.`,
    ],
    ...compass,
    ...Array.from({ length: half }, (_, row) => [...cell(row, 41), ...cell(row + half, 0)]),
  ];
}

/** The same, one key to a line. */
export function keysAloud(keys: Bindings): TextLine[] {
  const moves = DIRECTIONS.map((direction) => [[direction], direction] as const);
  const all = (action: Action): string => keys.labels(action).join(" or ") || NO_KEY;
  return [...moves, ...KEY_ROWS].map(([actions, does]) => [`${actions.map(all).join("; ")}: ${does}.`]);
}

function rule(name: string, text: string): TextLine {
  return [[`${name} `, "title"], text];
}

export const TOUCH_PAGE: TextLine[] = [
  rule(
    "The pad",
    "moves you, or strikes what is in the way. Under an arrow is the damage that you would take: * is a blow, # a blow on a shield, ! a marked tile and X death.",
  ),
  [],
  rule(
    "A tap on the map",
    "only looks. Tap the same tile again, or the Enter button, to go there, strike or aim. The pad moves the cursor if you missed.",
  ),
  [],
  rule(
    "The buttons",
    "show their keys, which tips and lessons name in brackets. The bright ones are what this turn offers. More has the rest, and the menu.",
  ),
  [],
  rule("In a list,", "a tap shows a row and a second takes it. Swipe to scroll."),
];

export function rulesPage(rules: Ruleset): TextLine[] {
  const { numbers } = rules;
  return [
    rule(
      "Goal.",
      `Go down through ${numbers.sealsNeeded} dungeons and kill the Foundry's master (dying with it still wins). Of two side by side, entering one shuts the other. Each seal taken ends one of its powers.`,
    ),
    rule(
      "No dice.",
      "Only what was awake on your screen can attack you. Bites land at once; heavy attacks mark their tiles with ! first, and hit anyone.",
    ),
    rule(
      "Shoving",
      `moves a monster one tile and spoils its attack. In a room, into a wall or another monster, it does ${numbers.slamDamage}${numbers.slamStagger > 0 ? " and stuns" : ""}. Then it is braced: it cannot be shoved or stunned again for ${numbers.bracedTurns - 1} turns, nor until it has attacked.`,
    ),
    rule(
      "Stairs",
      "give the monsters one last turn. Nobody follows, and the floor that you leave is frozen until you return.",
    ),
    rule(
      "Sleepers",
      `wake on seeing you within ${numbers.wakingDistance} tiles, or at a noise within ${numbers.noise.blow} steps (a blow), ${numbers.noise.cry} (a waking cry) or ${numbers.noise.crash} (a slam).`,
    ),
    rule(
      "Time heals nothing.",
      `Potions, shrines and seals do. Tools recharge with each new ${rechargedBy(rules)}, and at a seal. Kills earn nothing, but the room of an altar or a treasure chest must be clear.`,
    ),
    rule("Side rooms", "hold healers and bargains. The sign in the doorway gives the terms, and Enter accepts, once."),
    rule("Saving", "happens by itself, after every turn."),
  ];
}

/** What sets this run apart from others: its hero, its master and its rung. */
export function runPage({ hero, difficulty, rules }: PlayerView, keys: Bindings): TextLine[] {
  const [, verb] = kitFacts(rules);
  return [
    rule(`${HEROES[hero].name}.`, HEROES[hero].about),
    [`${verb} `, [keys.label("verb"), "key"], " aims it, and pressed again uses it."],
    [],
    ...rules.omens.filter(isOmenId).map((id) => rule(`Omen, a rule of this run: ${OMENS[id].name}.`, OMENS[id].about)),
    rule(`${capitalised(the(rules.boss))}.`, rules.monsters[rules.boss].about),
    [`What each seal takes from it: ${sealFacts(rules)}`],
    [],
    ...rungsUpTo(difficulty).map((row) => rule(`Difficulty ${RUNGS.indexOf(row)}, ${row.name}.`, row.about)),
  ];
}

export function floorsPage({ numbers }: Ruleset): TextLine[] {
  return [
    rule(
      "Look down.",
      "A room that you have seen into casts teal shadows on the floor above it. Whatever you send down waits, and lands in order when you next arrive. Every drop says first what it will do.",
    ),
    rule(
      "Loads",
      "are fetched to a place, or thrown in a fight. Casks, barrels, braziers and bait are carried; boulders and counterweights are dragged, and never go up. Full hands cannot strike or aim.",
    ),
    rule(
      "A wedge",
      `opens the floor over a room, shuts a hole into a trapdoor that drops the first monster, or hangs a load on a cord, to be pulled from below. Each new floor brings ${numbers.wedges}.`,
    ),
    rule(
      "The room answers",
      "each crash before the next thing lands: most run, and some come to look. Oil, water and bait are quiet, and waders cannot run.",
    ),
    rule(
      "A prize",
      "in a strongbox is freed by a weight, in ice by fire, and in a crucible by water. The wrong drop ruins it.",
    ),
    rule(
      "A monster",
      `that falls takes ${numbers.fallDamage}, and does ${numbers.crushDamage} to what it lands on. An attack that it was readying goes off below. What survives joins that fight.`,
    ),
    rule(
      "A boulder or bomb",
      "hits the 3x3 beneath, loot included, and wakes the room. A boulder that is shoved at a lone hole jams in it.",
    ),
    rule(
      "Water, oil and fire",
      "run down and spread. Oil and then fire burns; water puts fire out. Gas and smoke rise, and a broken prop drops the floor above.",
    ),
    rule(
      "Jumping",
      `costs ${numbers.jumpDamage}, unless you land on a monster, which takes ${numbers.crushDamage} instead. You land last, and nothing that you sent hurts you. A chain is free, and Enter climbs it again. Pushed into a hole, you catch the edge for ${numbers.edgeDamage}.`,
    ),
    rule(
      "Guards and keepers",
      "stay in their rooms. A keeper holds each seal, and from outside its room only drops hurt it. Each is made worse by the wrong drop.",
    ),
    rule(
      "The last fight",
      "goes down through the floors: at each third of its health the boss breaks through. Send down what you can, and follow.",
    ),
  ];
}
