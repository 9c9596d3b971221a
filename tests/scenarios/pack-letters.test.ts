import { expect, test } from "bun:test";
import { GEAR } from "../../src/content/items";
import { letterOf } from "../../src/systems/pack-letters";
import { Desk } from "../support/desk";
import { stage } from "../support/stage";

const corridor = (options) => stage("########\n#@****.#\n########", options);
const letters = ({ view }) => view.player.hero.pack.map((slot) => `${letterOf(slot, view.rules)} ${slot.kind}`);

test("gear without a letter takes a spare one, and keeps it as it stacks, as its owner turns up and as others go", () => {
  const nameless = (kind: string) => ({ ...GEAR[kind], name: "idol", letter: undefined });
  const gear = { heartroot: nameless("heartroot"), fury: nameless("fury"), lamp: { ...GEAR.lamp, letter: "e" } };
  const game = corridor({ patches: [{ gear }], items: ["heartroot", "fury", "fury", "lamp"] }).play("east", "east");
  const [first, second] = letters(game);
  expect(first).toBe("e heartroot");
  expect(second[0]).not.toBe("e");
  const [, , third] = letters(game.play("east", "east"));
  expect(new Set([first[0], second[0], third[0]]).size).toBe(3);
  game.game.step({ type: "drop", slot: 0 });
  expect(letters(game)).toEqual([second, third]);
});

test("no letter is lent that something to be found has as its own", () => {
  const gear = { fury: { ...GEAR.fury, name: "rage", letter: undefined } };
  const game = corridor({ patches: [{ gear }], items: ["fury", "rope"] }).play("east", "east");
  expect(letters(game)).toEqual(["R fury", "r rope"]);
});

test("the pack shows a lent letter, and that key uses the thing", () => {
  const gear = { draught: { ...GEAR.draught, name: "zest", letter: undefined } };
  const desk = new Desk(corridor({ patches: [{ gear }], pack: ["draught"], health: 5 }).game);
  expect(desk.press("i").screen).toMatch(/z {2}\w+/);
  desk.press("z");
  expect(desk.session.view.player.hero.pack).toEqual([]);
});
