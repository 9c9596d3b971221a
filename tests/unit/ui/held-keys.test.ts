import { expect, test } from "bun:test";
import { Desk } from "../../support/desk";
import { stage } from "../../support/stage";

test("a held Enter takes one flight of stairs, and counts again after a rest or another key", () => {
  const desk = new Desk(stage("###\n#@#\n###", { under: { "@": ">" } }).game);
  desk.after(1000, "enter").after(660, "enter");
  for (let repeat = 0; repeat < 100; repeat++) desk.after(33, "enter");
  expect([desk.game.currentFloor, desk.turn]).toEqual([1, 1]);
  expect(desk.after(700, "enter").game.currentFloor).toBe(0);
  expect(desk.after(200, "escape").after(200, "enter").game.currentFloor).toBe(1);
});

test("a held Enter opens an altar's choice without making it", () => {
  const desk = new Desk(stage("###\n#@#\n###", { under: { "@": "_" }, below: false }).game).hold("enter", 20);
  expect(desk.screen).toContain("Take the seal, and one relic");
  desk.press("down", "down").hold("enter", 20);
  expect(desk.game.view().player.hero.relics).toEqual(["gauntlet"]);
  expect(desk.game.currentZone.id).toBe("barrow");
});

test.each(["hold", "queue"] as const)(
  "%s: keys stop at a newly seen monster, until one is pressed on purpose",
  (how) => {
    const desk = new Desk(stage("############\n#@..+.....r#\n############", { asleep: true }).game);
    if (how === "hold") desk.hold("l", 20);
    else desk.queue(..."l6l6l6l6");
    expect([desk.turn, desk.lastMessage]).toEqual([3, "You hold back: a rat is in sight."]);
    expect(desk.press("l").turn).toBe(4);
  },
);

test.each(["^", "U", "%"])("a held key stops short of %s, and a deliberate one asks", (hazard) => {
  const desk = new Desk(stage(`#######\n#@..${hazard}.#\n#.....#\n#######`).game).hold("l", 20);
  expect(desk.game.view().player.position.x).toBe(3);
  expect(desk.press("l").screen).toContain("Step into the");
  expect(desk.press("enter").game.view().player.position.x).toBe(4);
});

test("no key but Enter jumps down a hole", () => {
  const desk = new Desk(stage("######\n#@.O.#\n#....#\n######").game).hold("l", 20).press("escape", "L", "l", "y");
  expect(desk.game.currentFloor).toBe(0);
  expect(desk.press("l").screen).toContain("Jump down to the next floor? You would take 3.");
  expect(desk.press("enter").game.currentFloor).toBe(1);
});

test("a held key does not stay on a marked tile", () => {
  const desk = new Desk(stage("#######\n#@...B#\n#.....#\n#######").game).hold(".", 20);
  expect([desk.turn, desk.lastMessage]).toEqual([1, "You hold back: that tile is marked."]);
});

test("a lethal move asks once, and the key that made it does not answer", () => {
  const desk = new Desk(stage("####\n#r.#\n#.@#\n####", { health: 1, healthOf: { rat: 99 } }).game).hold("y", 10);
  expect(desk.screen).toContain("That would kill you.");
  expect(desk.press("y").turn).toBe(0);
  expect(desk.press("y", "enter").screen).toContain("You died");
});

test("the key that ended the run does not dismiss its screen while it is down", () => {
  const desk = new Desk(stage("####\n#@r#\n####", { health: 1 }).game).press(".").hold("enter", 50);
  expect([desk.requests, desk.screen.includes("You died")]).toEqual([[], true]);
  expect(desk.press("enter").requests).toEqual(["newRun"]);
});

test("the player is told before the portcullis shuts", () => {
  const desk = new Desk(stage("##########\n#.@[....F#\n##########", { zone: "boss", below: false }).game).hold("l", 10);
  expect(desk.press("l").screen).toContain("A portcullis will shut you in");
  expect(desk.turn).toBe(1);
  expect(desk.press("enter").screen).toContain("The portcullis falls.");
});

test("the player is told of the portcullis even when the boss is out of sight", () => {
  const desk = new Desk(stage("##########\n#.@[..|.F#\n##########", { zone: "boss", below: false }).game).press(
    "l",
    "l",
  );
  expect([desk.game.view().monsters, desk.turn]).toEqual([[], 1]);
  expect(desk.screen).toContain("A portcullis will shut you in");
});

test("a blow that would knock the player into the arena is asked about like a step", () => {
  const onTheDoor = { zone: "boss", below: false, facing: "east", under: { "@": "[" } } as const;
  const desk = new Desk(stage("############\n#S@......|F#\n############", onTheDoor).game).press(".", ".");
  expect([desk.turn, desk.screen]).toEqual([1, expect.stringContaining("A portcullis will shut you in")]);
});

test("the letter that chose an item to aim can move the cursor at once", () => {
  const desk = new Desk(stage("######\n#...@#\n######", { pack: ["hook"] }).game).press("i", "h").after(200, "h");
  expect(desk.session.picture().overlay.cursor).toEqual({ x: 3, y: 1 });
});
