// Where there are no keys, a screen's hints become buttons. Each shows its key too, so that tips and lessons stay true.

import type { PlayerView } from "../../game/view";
import { DIRECTIONS, type Direction, STRAIGHT_DIRECTIONS } from "../../map/geometry";
import type { Message } from "../../save/run/journal";
import type { Action, Bindings } from "../input/bindings";
import type { Button, Buttons, Hint, Overlay } from "../picture";

/** The name under which the last of the usual buttons is pressed. No key has it. */
export const MORE = "more";
const MOST_OFFERS = 4;
/** The button under the thumb's rest, which is always the way on or out. */
const LAST = 8;
/** Longer words need the width of an offer. */
const SHORT = 9;

type Words = Readonly<Partial<Record<Action, string>>>;

/** These hold still, whatever the turn offers. */
const USUAL: Words = {
  look: "look",
  inventory: "pack",
  wedge: "wedge",
  shove: "shove",
  verb: "",
  fetch: "fetch",
  explore: "explore",
  goDown: "onward",
};
const OTHERS: Words = {
  throw: "throw",
  pull: "pull a cord",
  quaff: "drink",
  stand: "let them come",
  goUp: "go up",
  wholeFloor: "zoom",
  undo: "undo",
  restart: "restart",
  atlas: "atlas",
  history: "messages",
  help: "help",
  menu: "menu",
};
/** The pad or `MORE` has these, so they are offered only when a tip names them. */
const UNASKED: Words = {
  strike: "strike",
  wait: "wait",
  diagonal: "",
  nextTarget: "look at it",
  interact: "use",
  lessons: "lessons",
  hint: "hint",
  atlas: "",
  menu: "",
  help: "",
};
const WORDS: Words = { ...UNASKED, ...OTHERS };
const ON_THE_PAD: readonly Action[] = ["strike", "wait", "diagonal", "nextTarget", "atlas", "menu", "help"];

function entriesOf(words: Words): [Action, string][] {
  return Object.entries(words) as [Action, string][];
}

function buttonFor(keys: Bindings, [label, does]: Hint): Button {
  if (label === "any key") return { label: "", does, key: "escape" };
  return { label, does: does.replace(" (as is any other key)", ""), key: keys.pressedBy(label) };
}

function padOf(keys: Bindings, ways: readonly Direction[]): Buttons["pad"] {
  return Object.fromEntries(ways.map((way) => [way, keys.keysOf(way)[0]]));
}

/** The keys that this turn's advice names, the latest first. */
function namedIn(messages: readonly Message[], turn: number): string[] {
  const advice = messages.slice(-3).filter((message) => message.turn === turn && message.tone === "notice");
  return advice.reverse().flatMap(({ text }) => [...text.matchAll(/\[([^ ]+)\]/g)].map(([, label = ""]) => label));
}

export function playButtons(
  hints: readonly Hint[],
  keys: Bindings,
  view: PlayerView,
  messages: readonly Message[],
): Buttons {
  const actionOf = (label: string): Action | undefined => keys.actionOf(keys.keyShownAs(label));
  const isAmong = (actions: readonly string[], label: string): boolean => actions.includes(actionOf(label) ?? "");
  const named = namedIn(messages, view.turn).flatMap((label): Hint[] => {
    const action = actionOf(label);
    const hint = hints.find(([each]) => each === label);
    // Enter is named ahead of its time, and would do nothing yet.
    const does = hint?.[1] ?? (action && action !== "interact" && WORDS[action]);
    return does && action !== "wait" ? [[label, does]] : [];
  });
  const offered = hints.filter(([label]) => !isAmong(ON_THE_PAD, label));
  const first = offered.filter(([label]) => isAmong(["interact"], label));
  const offers = [...new Map([...first, ...named, ...offered].map(([label, does]) => [label, does]))]
    .filter(([label]) => !isAmong(Object.keys(USUAL), label))
    .slice(0, MOST_OFFERS);
  const usual = entriesOf(USUAL).map(([action, does]): Button => {
    const label = keys.label(action);
    const isIdle = action !== "look" && !hints.some(([each]) => each === label);
    return { ...buttonFor(keys, [label, does || view.rules.gear[view.rules.kit.verb].name]), isIdle };
  });
  return {
    offers: offers.map((hint) => buttonFor(keys, hint)),
    usual: [...usual, { label: "", does: MORE, key: MORE }],
    pad: { ...padOf(keys, DIRECTIONS), stay: keys.keysOf("wait")[0] },
    showsCosts: true,
  };
}

/** What `MORE` offers. Where the turn has a forecast for one, that is its words. */
export function otherHints(hints: readonly Hint[], keys: Bindings, { rules }: PlayerView): Hint[] {
  const isOut = (action: Action): boolean =>
    keys.keysOf(action).length === 0 ||
    (action === "restart" && !rules.goal) ||
    (action === "undo" && !rules.goal && rules.numbers.undoTurns === 0 && !hints.some(([, does]) => does === "undo"));
  return entriesOf(OTHERS)
    .filter(([action]) => !isOut(action))
    .map(([action, does]) => hints.find(([label]) => label === keys.label(action)) ?? [keys.label(action), does]);
}

/** For any screen but the game itself. The pad has only the ways that the screen takes. */
export function buttonsOf({ hints }: Overlay, keys: Bindings): Buttons {
  const pairs = { [keys.label("north", "south")]: ["north", "south"], [keys.label("west", "east")]: ["west", "east"] };
  const ways = hints.flatMap(([label]) =>
    label === "direction" ? DIRECTIONS : STRAIGHT_DIRECTIONS.filter((way) => pairs[label]?.includes(way)),
  );
  const padWords = Object.fromEntries(
    hints.flatMap(([label, does]) => pairs[label]?.map((way) => [way, does.split(" ").at(-1)]) ?? []),
  );
  const all = hints
    .filter(([label]) => !Object.hasOwn(pairs, label))
    .map((hint) => buttonFor(keys, hint))
    .filter(({ key, label }) => key !== undefined || label === "");
  const back = all.find(({ key }) => key === "escape");
  const rest = all.filter((button) => button !== back);
  const isWide = ({ key, does }: Button): boolean =>
    key === "enter" || does.length > 2 * SHORT - 4 || does.split(" ").some(({ length }) => length > SHORT);
  const offers = [...rest.filter(isWide), ...rest.filter((button) => !isWide(button))].slice(
    0,
    Math.min(MOST_OFFERS, Math.max(rest.filter(isWide).length, rest.length - LAST, rest.length <= 2 ? 2 : 0)),
  );
  const usual = rest.filter((button) => !offers.includes(button));
  return {
    offers,
    usual: [...Array.from({ length: LAST }, (_, at) => usual[at]), back],
    pad: padOf(keys, ways),
    padWords,
  };
}
