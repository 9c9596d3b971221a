import { expect, test } from "bun:test";
import { puzzleAside } from "../../../src/app/puzzle";
import { findPuzzle } from "../../../src/cli/puzzle/find";
import { lessons } from "../../../src/puzzles/library";
import { EMPTY_PROFILE } from "../../../src/save/profile/profile";
import { Bindings } from "../../../src/ui/input/bindings";
import { puzzlesPage } from "../../../src/ui/screens/menu/puzzles";
import { textOf } from "../../../src/ui/text";
import { Desk } from "../../support/desk";

const sitAt = (id: string) => new Desk(undefined, { aside: puzzleAside(findPuzzle(id)) });

/** What each lesson says in turn, and the keys that doing so comes to. */
const AS_TOLD = {
  "first-drop": [
    ["[e] and then [Enter]", "e enter"],
    ["[>] to walk", ">"],
    ["[Enter] to go down", "enter"],
  ],
  strike: [
    ["Walk into the rat", "right right"],
    ["[Space], then [Up] and [Right]", "right right right space up right"],
  ],
  "look-below": [
    ["Press [e]", "e enter"],
    ["[>] to walk", ">"],
    ["[Enter] to go down", "enter"],
  ],
  "oil-then-fire": [
    ["oil first", "e enter enter"],
    ["Now the brazier", "e enter"],
    ["[>] to walk", ">"],
    ["[Enter] to go down", "enter"],
  ],
  marks: [
    ["[.] to wait", "."],
    ["Walk into the golem", "right"],
    ["Step away", "left"],
    ["[.] to wait", "."],
    ["Walk into the golem", "right"],
    ["Step away", "left"],
    ["[.] to wait", "."],
    ["Walk into the golem", "right"],
  ],
  shove: [
    ["[Right] to step up", "right"],
    ["Press [s]", "s right"],
  ],
  cord: [
    ["[e] twice", "e e enter"],
    ["[Enter] to go down", "enter"],
    ["Press [.] until", ". . ."],
    ["Now! Press [C]", "C"],
  ],
  "jump-and-climb": [
    ["Walk into the hole", "right right enter"],
    ["foot of the chain", "right right"],
    ["to climb", "enter enter"],
    ["to the way out", "right right right"],
  ],
};

test.each(lessons().map(({ id }) => id))("%s is solved by doing just as it says", (id) => {
  const desk = sitAt(id);
  for (const [words, keys] of AS_TOLD[id]) {
    expect(desk.lastMessage).toContain(words);
    desk.press(...keys.split(" "));
  }
  expect(desk.screen).toContain("Solved");
  expect(desk.screen).not.toMatch(/\bpar\b/i);
});

test("no lesson uses a word of the trade", () => {
  const words = lessons().flatMap(({ name, about, hints, cues, moral }) => [
    name,
    about,
    moral,
    ...hints,
    ...cues.map(({ text }) => text),
  ]);
  expect(words.filter((text) => /\b(rung|seal|keeper|brace|stagger|draught|par\b)/i.test(text))).toEqual([]);
});

test.each([
  ["first-drop", "going down first", "> enter", "has to fall on them from above. Press [Backspace]"],
  ["first-drop", "dragging the boulder downstairs", "e e e enter > enter", "Press [Backspace]"],
  ["first-drop", "only taking hold of the boulder", "e e e enter", "You have hold of the boulder. Press [e]"],
  ["look-below", "shoving the boulder at the wrong hole", "s left", "has jammed in the hole. Press [Backspace]"],
  ["oil-then-fire", "sending the fire first", "e tab enter enter e enter > enter", "still alive. Press [Backspace]"],
  ["cord", "dropping what should be hung", "e enter enter", "dropped, not hung"],
  ["cord", "going down first", "enter", "With no cord to pull"],
])("%s says what to press after %s, and its first words again once that is undone", (id, _, keys, words) => {
  const desk = sitAt(id).press(...keys.split(" "));
  expect(desk.lastMessage).toContain(words);
  while (desk.session.view.turn > 0) desk.press("backspace");
  expect(desk.lastMessage).toStartWith(findPuzzle(id).about.slice(0, 20));
});

test("a best result from before a puzzle changed is shown as that, and one of a retired puzzle is not counted", () => {
  const page = (puzzles) =>
    puzzlesPage({ files: { profile: { ...EMPTY_PROFILE, puzzles }, ownPuzzles: () => new Map() } }, new Bindings());
  const firstRow = (puzzles) => {
    const [{ line, detail }] = page(puzzles).items;
    return [line, detail[1]].map(textOf).join(" ");
  };
  expect(firstRow({ "first-drop": 5 })).toEndWith("changed Lesson 1. Before it was changed, you solved it in 5 turns.");
  expect(firstRow({ "first-drop": 5, "first-drop/2": 9 })).toContain("solved Lesson 1. Your best is 9 turns. Before");
  expect(page({ plug: 6, strike: 6 }).title).toStartWith("Puzzles: 1 of");
});
