import { expect, test } from "bun:test";
import { dwellersBelow } from "../../src/game/across";
import type { Command } from "../../src/game/command";
import { Game } from "../../src/game/game";
import { Stream } from "../../src/random/stream";
import { playHints } from "../../src/ui/advice/hints";
import { Bindings } from "../../src/ui/input/bindings";
import { forecast } from "../../src/ui/preview/forecast";
import { textOf } from "../../src/ui/text";
import { nameOf } from "../../src/ui/words/names";
import { refusalText } from "../../src/ui/words/reasons";
import { Desk } from "../support/desk";
import { brawl, randomCommand } from "../support/random-play";

function eachTurn(seeds: number, turns: number, play: (game: Game, command: Command, seed: string) => void): void {
  for (let index = 0; index < seeds; index++) {
    const seed = `promise-${index}`;
    const [game, stream] = [brawl(seed), new Stream(seed)];
    for (let turn = 0; turn < turns && !game.run.outcome; turn++) play(game, randomCommand(game.view(), stream), seed);
  }
}

test("what a forecast says comes true, and what lasts is named, unless it says that it cannot know", () => {
  const checked = { ends: 0, blows: 0, drops: 0, lasting: 0, unsure: 0, refusals: 0 };
  eachTurn(80, 50, (game, command, seed) => {
    const before = game.view();
    const text = textOf(forecast(before, command));
    const result = game.step(command);
    const holds = (claim: string, isTrue: boolean) =>
      isTrue || expect(`${seed}, turn ${before.turn}: ${text}`).toBe(claim);
    if (!result.ok) {
      checked.refusals++;
      // Only what the player cannot see may refuse what was forecast.
      if (!["blocked", "guarded", "wedged"].includes(result.refusal))
        holds(result.refusal, text === refusalText(before, command, result.refusal));
      return;
    }
    if (text.includes("cannot see how")) return void checked.unsure++;
    if (result.events.some(({ type }) => type === "arrived") || game.run.outcome) return;
    const blows = result.events.filter((event) => event.type === "hurt");
    const damage = blows.reduce((sum, blow) => sum + (blow.who.kind === "player" ? blow.amount : 0), 0);
    holds(`take ${damage}`, text.includes(`take ${damage || "no damage"}.`));
    for (const condition of Object.keys(game.view().player.conditions)) {
      if (before.player.conditions[condition]) continue;
      checked.lasting++;
      holds(condition, new RegExp(`You are left .*${condition}`).test(text));
    }
    const deeds = text.split(/Then |You |Below: |At work: /)[0].toLowerCase();
    for (const [, name, end] of deeds.matchAll(
      /(?:^|; )(?:the|one|another) ([a-z ]+?) (?:(?:takes|is) [^;.]+ and )?(dies|falls)\b/g,
    )) {
      checked.ends++;
      const type = end === "dies" ? "died" : "fell";
      holds(
        type,
        result.events.some((event) => event.type === type && name.startsWith(nameOf(event.who.kind).toLowerCase())),
      );
    }
    for (const [, name, amount] of deeds.matchAll(/(?:^|; )(?:the|one|another) ([a-z ]+?) takes (\d+)/g)) {
      checked.blows++;
      const taken = blows.filter((blow) => nameOf(blow.who.kind).toLowerCase() === name);
      holds(`${name} hurt`, taken.reduce((sum, blow) => sum + blow.amount, 0) >= Number(amount));
    }
    for (const [, name, loss, had] of (/Below: [^.]*/.exec(text)?.[0] ?? "").matchAll(
      /(?:: |; )(?:the|an?|one|another) ([\w ]+?) takes (\d+) of its (\d+)/g,
    )) {
      checked.drops++;
      const left = dwellersBelow(game.view(), 3).flatMap(({ kind, health }) => (nameOf(kind) === name ? health : []));
      holds(`${name} left with ${left}`, left.includes(Number(had) - Number(loss)));
    }
    if (command.type === "wait") holds("no deed of the player's", deeds === "");
  });
  for (const [what, count] of Object.entries(checked)) expect([what, count > 0]).toEqual([what, true]);
}, 120_000);

test("every key in the bottom row takes a turn or opens something", () => {
  const offered = new Set<string>();
  eachTurn(20, 15, (game, command, seed) => {
    const hints = playHints(game.view(), new Bindings(), undefined);
    for (const [label, does] of hints.filter(([label]) => !["i", "m", "x", "?", "Tab"].includes(label))) {
      const desk = new Desk(new Game(game));
      desk.after(1000, label.length > 1 ? label.toLowerCase() : label);
      if (does === "shove") desk.press("enter");
      const isOpen = desk.requests.includes("openMenu") || desk.session.picture().overlay.hints.at(-1)?.[0] === "Esc";
      offered.add(label);
      if (desk.turn === game.run.turn && !isOpen)
        expect(`${seed}, ${label} ${does}: ${desk.lastMessage}`).toBe("played");
    }
    game.step(command);
  });
  expect([...offered]).toEqual(expect.arrayContaining(["Enter", "s", "z", "o", "f", ".", "Space", ">"]));
}, 120_000);
