import { expect, test } from "bun:test";
import { Game } from "../../../src/game/game";
import { Speech } from "../../../src/ui/speech";
import { Desk } from "../../support/desk";
import { keysFor } from "../../support/fingers";
import { stage } from "../../support/stage";
import { wonRun } from "../../support/won-run";

function listenTo(game: Game) {
  const speech = new Speech();
  const messages: string[] = [];
  const desk = new Desk(game, { unicode: false, hear: (message) => messages.push(message) });
  const heard = () => [...messages.splice(0), ...speech.linesFor(desk.session.picture(), true)];
  heard();
  return { desk, press: (key: string) => desk.press(key) && heard() };
}

test("a fight is told by what changes, with the way out of a blow", () => {
  const { press } = listenTo(stage("#######\n#@...B#\n#.....#\n#######", { healthOf: { bull: 20 } }).game);
  expect(press(".")).toEqual([
    "The bull lowers its head.",
    "Bull 20/20, 4 east, charges next: 5.",
    "Turn 1. Stay: take 5 on a marked tile. Step southeast, south: take 0.",
  ]);
  expect(press("escape")).toEqual([]);
  expect(press("T")).toEqual(press("T"));
  expect(press("T")).toHaveLength(2);
});

test("a fatal choice is called fatal, a blow is told from a step, and no turn is silent", () => {
  const fight = listenTo(stage("####\n#@r#\n#..#\n####", { health: 2 }).game);
  expect(fight.press("T").at(-1)).toBe("Stay: you die. Step southeast, south: you die. Strike east: take 0.");
  expect(listenTo(stage("####\n#@.#\n####").game).press("l")).toEqual(["Turn 1."]);
});

test("a menu is read once, and then only its selection", () => {
  const { press } = listenTo(stage("###\n#@#\n###", { pack: ["hook", "bomb"] }).game);
  expect(press("i").slice(0, 3)).toEqual(["Pack 2/6", "h hook, 1 charge aim first", "b bomb aim first"]);
  expect(press("down")).toEqual([expect.stringMatching(/^Selected: b bomb aim first\. One use/)]);
});

test("an ordinary run can be won with keys alone, hearing only plain lines", () => {
  const { result, commands } = wonRun();
  const { desk, press } = listenTo(new Game({ seed: result.seed }));
  const transcript: string[] = [];
  for (const command of commands) {
    for (const key of keysFor(command, desk.game.view(), () => desk.session.picture().overlay))
      transcript.push(...press(key));
  }
  expect(desk.game.hash()).toBe(result.hash);
  expect(transcript).toContain("Victory");
  expect(transcript.filter((line) => !/^[ -~]+$/.test(line))).toEqual([]);
}, 60_000);
