import { expect, test } from "bun:test";
import { HEROES } from "../../../src/content/heroes";
import { RELICS } from "../../../src/content/relics";
import { RUNGS } from "../../../src/content/rungs";
import { Game } from "../../../src/game/game";
import { describe } from "../../../src/ui/preview/describe";
import { cardOf } from "../../../src/ui/screens/ending/card";
import { textOf } from "../../../src/ui/text";
import { Desk } from "../../support/desk";
import { deskAt } from "../../support/row";

const prompt = (desk: Desk) => desk.session.picture().overlay.prompt?.map(textOf).join("\n");
const clickOn = (desk: Desk, hint: string) => desk.click(desk.grid.line(23).indexOf(hint), 23);
const PIT = "#########\n#.......#\n#..HH...#\n#......<#\n#########";

test("the verb's key aims, and gives it only when pressed again", () => {
  const desk = deskAt("#@.O.k#", { pack: ["draught", "hook"] }).hold("a", 5);
  expect([desk.turn, prompt(desk)]).toEqual([0, expect.stringContaining("The skeleton falls")]);
  expect(desk.press("a").turn).toBe(1);
  expect(desk.press("a").lastMessage).toBe("It is spent. Tools recharge in each new room.");
  expect(deskAt("#@.#").press("a").lastMessage).toBe("You have put down your hook.");
  expect(
    deskAt("#@.#", {
      pack: [{ kind: "hook", count: 0 }],
      patches: [RUNGS.find(({ name }) => name === "Dull Tools")],
    }).press("a").lastMessage,
  ).toEndWith("on each new floor.");
});

test.each([
  ["#@.rk#", ["tab"], "The skeleton is stunned; it cannot be dragged past the rat."],
  ["#@.Wk#", [], "The skeleton is stunned; it cannot be dragged past the deep water."],
  ["#@..G#", [], "The golem is stunned; it is too heavy to drag."],
])("a hook that would not move its monster says why: %s", (row, keys, text) => {
  expect(prompt(deskAt(row, { pack: ["hook"] }).press("a", ...keys))).toContain(text);
});

test("a hook says that a keeper is beyond reach from outside its room", () => {
  const desk = deskAt("#@..K..#", { pack: ["hook"], rooms: [{ x: 4, y: 1, width: 3, height: 1 }] });
  expect(prompt(desk.press("a"))).toContain("Sexton takes nothing from outside its room.");
});

test.each(["#@..k#", "#@k#", "#@.O.k#"])("a hook that has done its pulling makes no excuse: %s", (row) => {
  const text = prompt(deskAt(row, { pack: ["hook"] }).press("a"));
  expect(text).toContain("The skeleton");
  expect(text).not.toContain("cannot be dragged");
});

test("a tumble is aimed by direction, and says where it lands", () => {
  const desk = deskAt("#.k@k.#", { patches: [HEROES.tumbler], pack: ["tumble"] }).press("a");
  expect(prompt(desk)).toContain("You land 2 west");
  expect([prompt(desk.press("l")), desk.turn]).toEqual([expect.stringContaining("You land 2 east"), 0]);
  expect(desk.press("l").game.view().player.position.x).toBe(5);
});

test("oil that runs under the Lampwright is no landing", () => {
  expect(prompt(deskAt("#.@k.#", { patches: [HEROES.lampwright], pack: ["lamp"] }).press("a"))).toContain(
    "\nThe skeleton is stunned; it leaves oil.",
  );
});

test("Tab takes the pipe to the player's feet, where it scatters", () => {
  const desk = deskAt("#.@k...#", { patches: [HEROES.piper], pack: ["pipe"] }).press("a");
  expect(prompt(desk)).toContain("\nThe skeleton is stunned and stuck.");
  expect(prompt(desk.press("l", "l", "l"))).toContain("It does nothing.");
  expect(prompt(desk.press("tab", "tab"))).toContain("The skeleton is pushed");
  expect(desk.press("a").turn).toBe(1);
});

test("the pipe starts on a hazard that a monster would be drawn into", () => {
  const desk = deskAt("#@^..^.H#", { patches: [HEROES.piper], pack: ["pipe"] }).press("a");
  expect(prompt(desk)).toMatch(/Pipe, 4 east.*The heaver takes \d+ and is lured/s);
});

test("the pipe starts within earshot of a monster that is out of its range", () => {
  const desk = deskAt("#@......H#", { patches: [HEROES.piper], pack: ["pipe"] }).press("a");
  expect(prompt(desk)).toMatch(/Pipe, 5 east.*The heaver is lured/s);
});

test("a note that would neither move nor stun a braced monster does nothing, and says so", () => {
  const desk = deskAt("#@H#", { patches: [HEROES.piper], pack: ["pipe"] }).press("s", "l");
  expect(prompt(desk.press("a"))).toContain("It does nothing.");
});

test("a dig that would open nothing says why", () => {
  const aimed = (rows: string) =>
    prompt(deskAt(rows, { patches: [HEROES.delver], pack: ["mattock"] }).press("a", "l", "l"));
  expect(aimed("#@....#")).toContain("No gap opens, since it would block the way; it leaves rubble");
  expect(aimed("#.....# #.....# #@....# #.....# #.....#")).toContain("\nThe slab falls; it leaves a hole");
});

test("a note down a hole says who will stand under it", () => {
  const desk = deskAt("#......# #.@..O.# #......#", { patches: [HEROES.piper], pack: ["pipe"], below: PIT });
  expect(prompt(desk.press("a", "tab"))).toContain("Below: heaver stands right beneath, and round it heaver.");
});

test("the verb and undo can be clicked, and a held Backspace takes back one turn", () => {
  const desk = deskAt("#@.O.k#", { pack: ["hook"], patches: [RUNGS[0]] });
  clickOn(clickOn(desk, "a hook"), "Enter use");
  expect(desk.game.view().monsters).toHaveLength(0);
  expect(clickOn(desk, "Backspace undo").game.view().monsters).toHaveLength(1);
  const walk = deskAt("#@.....#", { patches: [RUNGS[0]] }).press("l", "l", "l");
  expect(walk.hold("backspace", 5).game.view().player.position.x).toBe(3);
  expect(walk.press("backspace", "backspace", "backspace").lastMessage).toBe("There is no turn to take back.");
  expect(deskAt("#@.#").press("l", "backspace").lastMessage).toContain("only on difficulty 0");
});

test("a run's words are of its own hero, difficulty and master", () => {
  const game = new Game({ seed: "cast", hero: "piper", difficulty: 3, master: "moulder" });
  const desk = new Desk(game);
  const view = game.view();
  expect(desk.grid.line(0)).toContain("Piper, difficulty 3");
  expect(cardOf(view).join("\n")).toMatch(/Piper, difficulty 3\..*--seed cast --hero piper --difficulty 3$/s);
  const pages = [desk.screen, desk.press("m").screen, desk.press("escape", "?").screen];
  for (let page = 0; page < 7; page++) pages.push(desk.press("l").screen);
  expect(pages.join()).not.toMatch(/Bellfounder|its pits|molten bronze/);
  expect(pages.join()).toMatch(/kill the Moulder.*clinging sand.*Lures those.*Difficulty 2.*Difficulty 3/s);
  const [sign] = game.currentZone.floors[0].signs;
  const text = describe({ ...view, floor: { ...view.floor, signs: [sign] } }, sign)
    .map(textOf)
    .join();
  expect(text).toContain(`robs the Moulder of ${view.rules.zones[sign.zone].sealTakes}`);
});

test("a forecast names the relics that would act, here or below, and no others", () => {
  const relics = ["ember", "saltpetre", "chalice", "knuckle", "boots"];
  const loft = (row: string) => deskAt(`#......# ${row} #......#`, { relics, below: PIT, asleep: true });
  expect(prompt(loft("#.@kO..#").press("s"))).toContain("At work: Live Ember, Saltpetre.");
  expect(prompt(loft("#....@k#").press("s"))).toContain("At work: Live Ember, Saltpetre, Iron Knuckle.");
  expect(prompt(loft("#..@O..#").press("l"))).toContain("At work: Lead Boots.");
  expect(prompt(loft("#.@0O..#").press("s"))).not.toContain("At work");
});

test("the Tumbler is told what a plunge does to those round it", () => {
  const desk = deskAt("#......# #.@O...# #......#", { patches: [HEROES.tumbler], below: PIT, asleep: true });
  expect(prompt(desk.press("l"))).toMatch(/on the heaver, .* Those round it take [1-9]/);
});

test("the Lampwright walks into fire unasked, whatever else would hurt", () => {
  const turns = [[HEROES.lampwright], []].map((patches) => deskAt("#@&k#", { patches }).press("l").turn);
  expect(turns).toEqual([1, 0]);
});

test("the Delver alone sees where a room lies under the floor, and its monsters", () => {
  const hollows = [{ x: 3, y: 1, width: 2, height: 1 }];
  const rows = [[HEROES.delver], []].map((patches) =>
    deskAt("#@....#", { patches, hollows, below: "#######\n#...r<#\n#######" }).grid.line(2).slice(1, 6),
  );
  expect(rows).toEqual(["@.·¤.", "@...."]);
  const cracked = deskAt("#@.::.#", { patches: [HEROES.delver], hollows, below: "#######\n#...r<#\n#######" });
  expect(cracked.grid.line(2).slice(1, 6)).toBe("@.:¤.");
});

test("the log names the relic that did a harm", () => {
  const desk = deskAt("#@..k#", { relics: ["barb"], pack: ["hook"] }).press("a", "enter");
  expect(desk.session.journal.messages.map(({ text }) => text).join()).toContain(`from the ${RELICS.barb.name}`);
});

test("each hero is taught its verb in its first fight, and the Tumbler its climb", () => {
  const taught = { preferences: { hints: true } };
  const piper = deskAt("#@....k#", { patches: [HEROES.piper], pack: ["pipe"] }, taught);
  expect(piper.lastMessage).toStartWith("Press [a] for your pipe. Lures");
  const tumbler = deskAt("#@O.#", { patches: [HEROES.tumbler] }, taught).press(".", ".", "l", "enter");
  expect(tumbler.screen).toMatch(/climbs back up.*Enter climb up/s);
});
