import { describe, expect, test } from "bun:test";
import { HEROES } from "../../../src/content/heroes";
import { MONSTERS } from "../../../src/content/monsters";
import { TERRAIN } from "../../../src/content/terrain";
import { Game } from "../../../src/game/game";
import { TileType } from "../../../src/map/tile";
import { narrate } from "../../../src/ui/log/narrate";
import { Effects } from "../../../src/ui/motion/effects";
import { moveCostsOf } from "../../../src/ui/preview/move-costs";
import { sightRows } from "../../../src/ui/sidebar/in-sight";
import { textOf } from "../../../src/ui/text";
import { signText } from "../../../src/ui/words/entrances";
import { Desk } from "../../support/desk";
import { deskAt } from "../../support/row";

const prompt = (desk: Desk) => desk.session.picture().overlay.prompt?.map(textOf).join("\n");
const hints = (desk: Desk) => desk.session.picture().overlay.hints.map((hint) => hint.join(" "));

test("a shove into the dark promises nothing", () => {
  const text = prompt(deskAt('#@k"..# #######', { under: { k: '"' } }).press("s"));
  expect(text).toContain("East: The skeleton is pushed. You cannot see how that ends.");
  expect(text).toContain("You probably take");
});

test("striking a sleeping urchin has its cost in the grid and in words", () => {
  const desk = deskAt("#@q..#", { asleep: true });
  expect(moveCostsOf(desk.game.view()).moves.east?.damage).toBe(2);
  expect(desk.screen).toContain("2*");
  expect(prompt(desk.press("tab"))).toContain("you are hurt by the spines. You take 2.");
});

test("a bomb says where it lands, or that water will put it out", () => {
  expect(prompt(deskAt("#@....# #.....#", { pack: ["bomb"] }).press("i", "b", "l", "l", "l"))).toContain(
    "The bomb lands 3 east, and goes off in 1 turn.",
  );
  expect(prompt(deskAt("#@.~r~# #..~~~#", { pack: ["bomb"], under: { r: "~" } }).press("i", "b"))).toContain(
    "The lit bomb is put out by the water.",
  );
});

test("what a monster does is not put down to the player", () => {
  const desk = deskAt("#@r..B# #.....#").press(".");
  expect(prompt(desk.press("x", "j"))).toMatch(/Step: Then .*rat takes \d from the bull and dies/);
  expect(prompt(deskAt("#r@..#").press("x", "l"))).toContain("Step: You take no damage.");
  expect(prompt(deskAt("#r@.# #...#").press("x", "j"))).toContain("Step: Then the rat bites. You take 2.");
});

test("what will last is named", () => {
  expect(prompt(deskAt("#@%.#").press("l"))).toMatch(/You would be left stuck for \d turn/);
  expect(prompt(deskAt("#@%.#").press("x", "l"))).toMatch(/You are left stuck/);
});

test("z is offered only when it would wait, and waits when that is free", () => {
  expect(hints(deskAt("#@.j...#"))).not.toContain("z let them come");
  expect(hints(deskAt("#@.....r#"))).toContain("z let them come");
  const aside = deskAt("#@....a# #......#").press(".");
  expect([aside.press("z").turn, aside.lastMessage]).toEqual([
    1,
    "You do not wait: it is not safe to stay. Step away, or strike.",
  ]);
  expect(deskAt("#@...R#").press(".", "z").turn).toBeGreaterThan(1);
});

test("nothing is offered that would be refused", () => {
  expect(hints(deskAt("#@.r#")).join()).not.toContain("shove");
  expect(hints(deskAt("#@..#")).join()).not.toContain("explore");
  expect(hints(deskAt("#@.r#", { under: { "@": "_" }, below: false })).join()).not.toContain("Enter");
});

test("a braced monster's refusal counts the turns, whether or not it has attacked", () => {
  const desk = deskAt("#@k.....#", { healthOf: { skeleton: 30 } }).press("s", "l", "s", "l");
  expect(desk.lastMessage).toBe(
    "The skeleton is braced: it cannot be shoved or stunned for 1 more turn, and then until it attacks. Strike it, or step away.",
  );
});

test.each([
  ["lllllll", "Out of range: it reaches 6."],
  ["llll", "It needs a clear line"],
  ["lh", "that is where you stand"],
  ["kk", "You cannot see that tile."],
])("aiming a javelin by %s is refused for its true reason", (keys, reason) => {
  expect(prompt(deskAt("########## #@.0.....#", { pack: ["javelin"] }).press("i", "v", ...keys))).toContain(reason);
});

test("a second Enter throws nothing at the player's own feet, though they can aim there", () => {
  const desk = deskAt("#@..#", { pack: ["gas"] }).press("i", "enter", "enter");
  expect(desk.turn).toBe(0);
  expect(desk.press("l", "h", "enter").turn).toBe(1);
});

test.each([
  [20, 9, "You have not seen that tile. o explores."],
  [3, 1, "No trip ends on the wall. Choose a tile beside it."],
  [5, 2, "You know no safe way there. o explores."],
])("a click on %d, %d says why there is no going there", (x, y, text) => {
  expect(deskAt("#@.^..#").click(x, y).lastMessage).toBe(text);
});

test("looking and listening tell what a monster is resting from", () => {
  const desk = deskAt("#@.....B# #.......# #.......#").press(".", "j", "j");
  const turns = desk.game.view().monsters[0].cooldowns.charge;
  expect(turns).toBeGreaterThan(1);
  expect(prompt(desk.press("T"))).toContain(`charges again in ${turns} turns`);
  expect(prompt(desk.press("tab"))).toContain(`It charges again in ${turns} turns.`);
});

test("r does not walk up to the sleepers that a trip stopped for", () => {
  const desk = deskAt("#@.+..........+.# ####........r####", { asleep: true }).press("o");
  expect(desk.lastMessage).toBe("You stop: a rat is in sight.");
  expect(desk.press("r", "r", "r").lastMessage).toBe("The way would wake the rat. o goes on anyway.");
  expect(desk.game.view().player.position.x).toBeLessThan(6);
});

test("a trip goes round a sleeper where there is room", () => {
  const open = "#.........#";
  const desk = deskAt(`#.....r...# ${open} ${open} #@........# ${open} ${open}`, { asleep: true }).click(8, 7);
  expect([desk.game.view().player.position, desk.game.view().monsters[0].mind.awake]).toEqual([{ x: 8, y: 6 }, false]);
});

test("a blow that would knock a monster into the dark is a guess in the grid", () => {
  expect(deskAt('#@k"..# #######', { under: { k: '"' }, weapon: "maul" }).screen).toMatch(/\d\?/);
});

test("a monster that is about to strike still shows what ails it", () => {
  const desk = deskAt("#@.b#", { pack: ["gas"] }).press("i", "g", "enter");
  expect(desk.screen).toMatch(/lobs next: 1\n.* poisoned\n/);
});

test("on an entrance, the key that walked there leads to the other, and says so", () => {
  const desk = new Desk(new Game({ seed: "pass", wizard: true, noMonsters: true }));
  const ways = desk.game.view().floor.ways.map(({ x }) => x);
  expect([1, 2].map(() => desk.press(">").game.view().player.position.x).sort()).toEqual(ways);
  expect(desk.lastMessage).toBe("Enter goes in; > walks to the other dungeon.");
});

test("only a death before the first seal on difficulty 1 points to difficulty 0", () => {
  const tells = (options) =>
    deskAt("#@r#", { health: 1, ...options })
      .press(".", "enter")
      .screen.includes("Difficulty 0 has undo.");
  expect([tells({}), tells({ seals: ["kiln"] })]).toEqual([true, false]);
});

test("under the master's floor, the log and the stairs say where it is", () => {
  const at = (seed, depth) => new Game({ seed, wizard: true, start: { zone: "boss", depth } });
  const run = at("under", 0).snapshot();
  const bottom = run.floors.filter(({ zone }) => zone === "boss").length - 1;
  const desk = new Desk(at("under", bottom));
  expect([at("under", 0).view().bossAbove, desk.game.view().bossAbove]).toEqual([false, true]);
  expect(hints(desk)).toContain("Enter take the stairs up, into the arena");
  expect(desk.press("enter", "x", "escape", "enter").screen).toContain("You hear the Moulder above");
});

test("a second tool of a kind is passed over for the true reason", () => {
  const desk = deskAt("#@*#", { items: ["hook"], pack: ["hook"] }).press("l");
  expect(desk.lastMessage).toBe("Here: a hook. You already have one.");
});

test("an unopened treasure chest is named on leaving its room, and at the end of exploring", () => {
  const rooms = [{ x: 1, y: 1, width: 2, height: 1 }];
  const desk = deskAt(`#${TERRAIN[TileType.Reliquary].ascii}@'.#`, { rooms }).press("l");
  expect(desk.lastMessage).toBe("You leave a treasure chest unopened behind you.");
  expect(desk.press("o", "o").lastMessage).toContain("Not taken: treasure chest");
});

test("a seal that is still on its altar is named at the end of exploring", () => {
  expect(deskAt("#_.@.#", { below: false }).press("o", "l", "o").lastMessage).toContain("Not taken: the seal");
});

test("a shock that armour stops is not said to do 0", () => {
  const view = deskAt("#@k#").game.view();
  const [{ id, position }] = view.monsters;
  const event = { type: "hurt", who: { id, kind: "skeleton", at: position }, cause: "player", attack: "plunge" };
  expect([0, 2].map((amount) => narrate([{ ...event, amount }], view, view)[0][0])).toEqual([
    "The skeleton is unhurt.",
    "The fall shakes the skeleton for 2.",
  ]);
});

test("a monster's rests are in words, or left out", () => {
  const view = deskAt("#@.y#").game.view();
  const [moulder] = view.monsters;
  const windUp = { attack: "ladle", tiles: [], target: view.player.position, turns: 1 };
  const crowded = { ...view, monsters: [{ ...moulder, windUp, cooldowns: { cast: 12, steam: 4 } }] };
  const rows = (room: number) => sightRows(crowded, new Effects(), 22, room).map(({ line }) => textOf(line).trim());
  expect(rows(9)).toContain("casts again in 12");
  expect(rows(2)[1]).toBe("ladles next: 4");
});

test("a bomb that cannot lie where it is aimed says that it bounces", () => {
  expect(prompt(deskAt("#@..k..# #......#", { pack: ["bomb"] }).press("i", "b"))).toContain(
    "The bomb bounces off, lands",
  );
});

test("only what does damage is called a blow", () => {
  expect(deskAt("#@..x#", { legend: { x: "bones" } }).screen).toContain("rises soon");
});

test("aiming starts on the monster that is about to strike, not on a nearer one", () => {
  const desk = deskAt("#.r.@....a#", { pack: ["hook"], asleep: ["rat"] });
  expect(desk.press("a").session.picture().overlay.cursor).toEqual({ x: 9, y: 1 });
});

test("a spent tool says what brings it back", () => {
  const desk = deskAt("#@.#", { pack: [{ kind: "hook", count: 0 }] }, { preferences: { hints: true } });
  expect(desk.session.journal.messages.map(({ text }) => text)).toContain(
    "Your hook is spent until you enter a room that is new to you.",
  );
});

test("bars stop a hook, and not a bomb", () => {
  expect(prompt(deskAt("#@.E.r#", { pack: ["hook"] }).press("a", "l", "l", "l", "l"))).not.toContain("The rat");
  expect(prompt(deskAt("#@.E..#", { pack: ["bomb"] }).press("i", "b", "l", "l", "l"))).toContain("lands 3 east");
});

describe("two rooms that no door divides", () => {
  const rooms = [
    { x: 1, y: 1, width: 3, height: 2 },
    { x: 6, y: 1, width: 4, height: 2 },
  ];

  test("show where a keeper's room ends", () => {
    const desk = deskAt("#@......1.# #...##....#", { rooms, legend: { 1: "sexton" } });
    expect(desk.screen.split("\n")[2]).toStartWith("#@...'..K.#");
    expect(prompt(desk.press("x", "l", "l", "l", "l"))).toContain("Just outside its room");
  });

  test("exploring does not walk in on a guard that is taking aim", () => {
    const desk = deskAt("#....@...a+.# #...##....#.#", { rooms, guards: ["archer"] }).press("o");
    expect([desk.turn, desk.lastMessage]).toEqual([0, expect.stringMatching(/^Not with the archer/)]);
  });

  test("exploring leaves an item under guard until the rest has been seen", () => {
    const options = { rooms: rooms.toReversed(), items: ["draught"], guards: ["skeleton"] };
    const desk = deskAt("#k*....@..+.# #...##....#.#", options).after(1000, "o");
    expect(desk.game.view().player.position).toMatchObject({ x: 8 });
  });
});

test.each([TileType.Reliquary, TileType.Altar])(
  "exploring goes once to a chest or an altar (%d), and then on",
  (type) => {
    const desk = deskAt("#.1..@..+.#", { legend: { 1: type } });
    expect(desk.press("o").game.view().player.position.x).toBe(2);
    expect(desk.press("o").game.view().player.position.x).toBeGreaterThan(5);
    expect(desk.press("o").game.view().player.position.x).toBeGreaterThan(5);
  },
);

test("the lamp is first aimed at the oil that a monster stands in, and says that both oil and fire go down a hole", () => {
  const lamp = { pack: ["lamp"], patches: [HEROES.lampwright], under: { N: "=" } };
  expect(prompt(deskAt("#r.@..N#", lamp).press("a"))).toMatch(/^Lamp, 3 east.*\nThe brute .*burning/);
  expect(prompt(deskAt("#@.O.#", lamp).press("a", "tab"))).toContain("The oil falls; the fire falls.");
});

test("a prize in its casket is not named as if it had a sign of its own", () => {
  const look = { preferences: { hints: true } };
  const { screen } = deskAt("#@.*#", { under: { "*": "(" }, items: ["heartroot"] }, look);
  expect([screen.includes("£ strongbox"), screen.includes("◆ heartroot")]).toEqual([true, false]);
});

test("fire is said to be harmless to a hero who cannot burn, and to no other", () => {
  const look = (patches) => prompt(deskAt("#@.&#", { patches }).press("x", "l", "l"));
  expect(look([HEROES.lampwright])).toContain("It does nothing to you.");
  expect(look([HEROES.warden])).not.toContain("nothing to you");
});

test("a monster that is back where it stood is not just said to be shoved", () => {
  expect(deskAt("#@k...#").press("s", "l").screen).toContain("The skeleton is shoved, but steps back up.");
});

test("of two that are about to strike, aiming starts on the one that hits harder", () => {
  const desk = deskAt("#.r@k.#", { pack: ["sling"] }).press("i", "s");
  expect(desk.session.picture().overlay.cursor).toEqual({ x: 4, y: 1 });
});

test("a keeper's tip comes as soon as it is known to be below, however far off the hole is", () => {
  const below = "##########\n#......K.#\n#.......<#\n##########";
  const desk = deskAt("#@.....O.#", { below }, { preferences: { hints: true } });
  expect(desk.lastMessage).toStartWith("The Sexton guards the seal below.");
});

test("a fetch over another dungeon names it", () => {
  const beneath = { kiln: "##########\n#......r.#\n#.......{#\n##########" };
  expect(prompt(deskAt("#@0....O.#", { below: false, beneath }).press("e"))).toContain(
    "Below, in the Kiln: a rat dies",
  );
});

test("a dungeon's sign says if it has only one floor, before it is too late to drop anything into it", () => {
  const views = ["a", "b", "c", "d"].map((seed) => new Game({ seed }).view());
  const signs = views.flatMap((view) =>
    view.plan.layers.flat().map(({ id, rooms }) => [rooms.length === 1, signText(view, id).includes("only one floor")]),
  );
  expect(new Set(signs.map(String))).toEqual(new Set(["true,true", "false,false"]));
});

test("a cord over a master says when its phase asks for another trap", () => {
  const below = "##########\n#......1.#\n#.......<#\n##########";
  const hung = (boss: number) =>
    prompt(deskAt("#@0....O.#", { below, legend: { 1: "boss" }, healthOf: { boss } }).press("e", "e"));
  expect(hung(MONSTERS.boss.health)).toContain("In this phase, it is not the trap for the Bellfounder.");
  expect(hung(MONSTERS.boss.health / 2)).toEndWith("Under it now: the Bellfounder.");
});
