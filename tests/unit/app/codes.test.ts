import { describe, expect, test } from "bun:test";
import { dailyCard } from "../../../src/app/codes/card";
import { resultOf } from "../../../src/app/codes/challenge";
import { offersOf } from "../../../src/app/codes/offers";
import { parseSettings } from "../../../src/app/settings/parse";
import { turnsOf } from "../../../src/cli/puzzle/keys";
import { RULES_VERSION } from "../../../src/game/command";
import { Game } from "../../../src/game/game";
import { lessons } from "../../../src/puzzles/library";
import { setUp } from "../../../src/puzzles/set-up";
import { solve } from "../../../src/puzzles/solve";
import { makeCode, openCode } from "../../../src/save/code";
import { Retelling, readCode } from "../../../src/save/code/retelling";
import { launched } from "../../support/launched";
import { MemoryStorage } from "../../support/memory-storage";
import { playOn } from "../../support/play-on";
import { retold, untilDailyDeath, untilSeal } from "../../support/sample-codes";
import { stage } from "../../support/stage";

const ESC = "\x1b";
/** The menu's last row but two. */
const TO_SHARING = "Mkkk\r";
const GAME = new Game({ seed: "a friend's" });
[...playOn(GAME, 12)];
const CODE = makeCode(GAME);
const DEATH = untilDailyDeath();

const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;
const flat = (screen: string) => screen.replace(/[\s│]+/g, " ");

function withClipboard(storage = new MemoryStorage(), startup = {}, platform = {}) {
  const copied: string[] = [];
  const copy = async (text: string) => copied.push(text) > 0;
  return { copied, ...launched(storage, { platform: { copy, ...platform }, ...startup }) };
}

/** Plays a game's commands as the run, and lets the search for its way out end. */
async function replayed(game: Game, storage?: MemoryStorage) {
  const app = withClipboard(storage, { options: game.run.options });
  for (const command of game.timeline.toJSON().commands) app.application.step(command);
  await app.press(["M", ESC]);
  while (app.application.review().isSearching) app.application.review().advance();
  return app;
}

test("an opened code can be stepped, watched and taken over, while another copy has the run", async () => {
  const storage = new MemoryStorage();
  await launched(storage).press("..");
  const files = () => [...storage.files].filter(([path]) => !path.startsWith("profile")).map(String);
  const [before, titles] = [files(), []];
  const { press, copied, device } = withClipboard(storage, { code: CODE }, { setTitle: (title) => titles.push(title) });
  expect(flat(await press())).toMatch(/Turn 12 .*seed a friend's.*Enter take over/);
  expect(await press("hhh")).toContain("Turn 9");
  await press(" ");
  device.pass(20_000);
  expect([await press(), titles.at(-1)]).toEqual([expect.stringContaining("End 12/12"), "Hollowdeep: Turn 12"]);
  expect(await press(",,q")).toContain("Shared: 10/12");
  expect(await press("\r.")).toMatch(/not scored.*Turn 11/);
  await press(`${TO_SHARING}\r`);
  const branch = new Game(GAME.timeline.at(10));
  branch.step({ type: "wait" });
  expect([openCode(copied[0]).hash, files()]).toEqual([branch.hash(), before]);
});

test("a code is on the screen with nothing between its rows, in a file, and printed on leaving", async () => {
  const offered = [];
  const offerFile = (name, bytes) => `Saved ${offered.push([name, new TextDecoder().decode(bytes)])}.`;
  const configured = parseSettings('address = " https://example.org/a b.html#old "');
  const { press, copied, exits } = withClipboard(undefined, { configured }, { offerFile });
  const screen = await press(`...${TO_SHARING}\r`);
  expect([copied[0].split("#")[0], openCode(copied[0]).turn]).toEqual(["https://example.org/a%20b.html", 3]);
  expect(screen.replaceAll("\n", "")).toContain(copied[0]);
  expect(await press("f")).toContain("Saved 1.");
  await press("Q");
  expect([offered[0][1], exits]).toEqual([`${copied[0]}\n`, [[true, copied[0], "Saved at turn 3."]]]);
  expect(() => parseSettings('address = "example.org"')).toThrow('beginning with "https://"');
});

test("a code too long for the screen scrolls, and can be pasted whole", async () => {
  const sealed = untilSeal();
  const long = makeCode(new Game(sealed.snapshot()));
  expect(long.length).toBeGreaterThan(5000);
  const { press } = launched();
  expect(await press([...`${TO_SHARING}k\r`, pasted(long), "\r"])).toContain(`Turn ${sealed.run.turn}`);
  const rows = new Set<string>();
  for (let screen = await press("s\r"), last = ""; screen !== last; [last, screen] = [screen, await press(["\x1b[6~"])])
    for (const row of screen.split("\n")) if (/^\w+$/.test(row.trim())) rows.add(row.trim());
  expect(openCode([...rows].join("\n")).hash).toBe(sealed.hash());
}, 60_000);

test("a bad code gets its sentence, at the start and from the menu, and opens no save", async () => {
  const storage = new MemoryStorage();
  const { press } = launched(storage, { code: CODE.slice(0, 40) });
  expect([await press(), storage.list("save")]).toEqual([expect.stringContaining("cut short: 40 of its"), []]);
  expect(await press([..."\rkkk\r\r", pasted("hello"), "\r"])).toContain("There is no code in that");
});

test("on a phone an opened code has buttons of its own, and none of play's", () => {
  const { device } = launched(undefined, { code: CODE }, { touch: true });
  device.written.length = 0;
  device.resize(48, 38);
  const drawn = device.written.join("");
  expect(["watch", "share", "explore"].map((word) => drawn.includes(word))).toEqual([true, true, false]);
});

test("a seed reaches the screen only as text", async () => {
  const { device } = launched(undefined, { code: makeCode(new Game({ seed: "\x1b]0;owned\x07\u202e" })) });
  expect(device.written.join("")).toContain("0;owned");
  expect(device.written.join("")).not.toMatch(new RegExp(`${ESC}]0;owned|\u202e`));
});

test("a puzzle's code is played at once, and its solution is opened unseen", async () => {
  const [lesson] = lessons();
  const keys = turnsOf(lesson, solve(setUp(lesson)).commands).flatMap((turn) => turn.keys);
  const sender = withClipboard(undefined, { puzzle: lesson });
  await sender.press([...keys, "x", "s", "\r", ESC, "j", "\r"]);
  const [solution, puzzle] = sender.copied;
  expect(await launched(undefined, { code: puzzle }).press(keys)).toContain("Solved");
  expect(flat(await launched(undefined, { code: solution }).press())).toMatch(/Turn 0 .*A solution of/);
});

describe("a challenge", () => {
  test("is made of a death's way out in one key, and its answer is judged again by the sender", async () => {
    const sender = await replayed(DEATH);
    const { steps, turnsBack } = sender.application.review().verdict;
    expect(await sender.press(["M", ESC])).toContain("d dare a friend");
    await sender.press("d");
    const friend = withClipboard(undefined, { code: sender.copied[0] });
    expect(flat(await friend.press("j\r"))).toContain("from here, get out alive");
    await friend.press("\r");
    const { application } = friend;
    for (const command of DEATH.timeline.toJSON().commands.slice(-turnsBack)) application.step(command);
    expect(await friend.press("x")).toContain("Challenge not met");
    await friend.press("\r");
    for (const { command } of steps) application.step(command);
    expect(await friend.press("x")).toContain("Challenge met");
    await friend.press("\r");
    sender.application.openCode(friend.copied[0]);
    const screen = flat(await sender.press(["l", "h"]));
    expect(screen).toMatch(new RegExp(`Turn ${DEATH.run.turn - turnsBack} .*An answer.*Out alive`));
  }, 60_000);

  test("to kill a keeper is met only in fewer turns, and is timed from the floor above", () => {
    const run = retold(untilSeal());
    const offer = offersOf(run, run.lastTurn).find(({ sort }) => sort === "kill");
    const { challenge } = readCode(offer.code());
    const end = challenge.from + challenge.turns;
    const depthAt = (turn: number) => run.gameAt(turn).currentFloor;
    expect(depthAt(challenge.from)).toBe(depthAt(end) - 1);
    const results = [
      resultOf(challenge, run.gameAt(end - 1)),
      resultOf(challenge, run.gameAt(end)),
      resultOf({ ...challenge, turns: challenge.turns + 1 }, run.gameAt(end)),
    ];
    expect(results.map((result) => result?.isMet)).toEqual([undefined, false, true]);
  }, 60_000);

  test("to get out is not met while the fight goes on", () => {
    const staged = stage("#####\n#@r.#\n#####", { healthOf: { rat: 9 } });
    const challenge = { goal: "escape", from: 0 } as const;
    const results = ["east", "east", "east"].map((way) => staged.play(way) && resultOf(challenge, staged.game)?.isMet);
    expect(results).toEqual([undefined, undefined, true]);
  });

  test("has no undo, and an answer with one is not believed", async () => {
    const commands = [{ type: "wait" }, { type: "undo" }];
    const story = { start: { options: { seed: "a", difficulty: 0 } }, stretches: [{ rules: RULES_VERSION, commands }] };
    const { press } = launched(undefined, { code: new Retelling(story).codeAt(2, { goal: "escape", from: 1 }) });
    expect(flat(await press())).toContain("It takes back turns.");
    expect(await press("\r\x7f")).toMatch(/Challenge .*Turn 1/);
  });
});

describe("the daily's card", () => {
  test("counts attempts, is printed on leaving, and warns only one who has not played", async () => {
    const storage = new MemoryStorage();
    const first = await replayed(DEATH, storage);
    await first.press("Q");
    const second = await replayed(DEATH, storage);
    await second.press("cQ");
    const [card] = second.copied;
    expect([first.exits[0][1].includes("attempt 1"), card.includes("attempt 2")]).toEqual([true, true]);
    expect(second.exits).toEqual([[true, ...card.split("\n")]]);
    expect(await launched(storage, { code: card }).press()).toContain(`Turn ${DEATH.run.turn}`);
    const warned = await launched(undefined, { code: card }).press();
    expect([warned.includes("It would spoil the daily"), warned.includes("HP")]).toEqual([true, false]);
  }, 60_000);

  test("has a sign for each floor, and no name from the world", () => {
    const retelling = retold(DEATH);
    const floors = new Set(retelling.turns.map(({ place }) => place)).size - 1;
    const [title, descent, trap] = dailyCard(retelling, 1, false);
    expect(title).toMatch(/^Hollowdeep daily 2027-01-\d\d, attempt 1 \(Warden, \w+ 1\)$/);
    expect(descent).toMatch(new RegExp(`^([▼●]◆? ?){${floors}}† Died after ${DEATH.run.turn} turns\\.$`));
    expect(trap).toMatch(/^(No trap sprung|Best trap: \d+ dropped, \d+ damage, \d+ dead)\.$/);
    expect(dailyCard(retold(new Game(DEATH.timeline.at(5))), 1, false)).toBeUndefined();
  });
});
