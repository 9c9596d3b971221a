import { describe, expect, test } from "bun:test";
import { Animator } from "../../../src/app/animator";
import { MOST_TURNS_BACK } from "../../../src/app/look-back";
import { GameReview, practiceOn } from "../../../src/app/practice";
import { playGame } from "../../../src/auto/bots/play";
import type { Verdict, WayOut } from "../../../src/auto/way-out/verdict";
import { Game, originAt } from "../../../src/game/game";
import { Timeline } from "../../../src/game/timeline";
import type { Aside, Host } from "../../../src/ui/host";
import { followWayOut } from "../../../src/ui/screens/ending/following";
import { verdictLines } from "../../../src/ui/screens/ending/way-out";
import { textOf, wrapped } from "../../../src/ui/text";
import { Desk, type DeskOptions } from "../../support/desk";
import { FakeDevice } from "../../support/fake-device";
import { stage } from "../../support/stage";
import type { Staged } from "../../support/staged";

function finish(review: Aside["review"]): Verdict {
  while (review.isSearching) review.advance();
  return review.verdict;
}

/** Plays some commands, then waits until dead, and looks into that. */
function die(staged: Staged, ...commands: string[]) {
  const { game } = staged;
  const review = new GameReview(game);
  for (const words of commands) expect(game.step(staged.command(words)).ok).toBe(true);
  for (let turn = 0; turn < 99 && !game.run.outcome; turn++) game.step({ type: "wait" });
  expect(game.run.outcome?.result).toBe("died");
  const verdict = finish(review);
  return { review, verdict, text: verdictLines(verdict, game.view()).map(textOf) };
}

const BRINK = "######\n#@VO.#\n######";
const CORRIDOR = "########\n#>..@.r#\n########";

describe("the way out", () => {
  test("begins at the last turn that has one", () => {
    // The rat takes three blows and bites twice between them, so 5 health is the least that will do.
    const { text } = die(stage("####\n#@r#\n####", { health: 7, healthOf: { rat: 9 } }));
    expect(text[0]).toBe("Three turns earlier: strike the rat 3 times. That wins the fight.");
  });

  test("is told in plain words", () => {
    const { text } = die(stage(BRINK, { health: 1 }));
    expect(text).toEqual(["One turn earlier: shove the wight down the hole. That wins the fight."]);
  });

  test("is not a death put off: there is room to back away, but no end to it", () => {
    const { text } = die(stage("############\n#..@.....V.#\n############", { health: 1, healthOf: { wight: 99 } }));
    expect(text).toEqual([
      expect.stringMatching(/^No way out was found in the last \w+ turns, back to where the fight began/),
    ]);
  });

  test("is not to be cornered just out of a monster's reach", () => {
    const found = ["#.@e#", "#.....@e#"].map((row) => {
      const pond = stage(["#".repeat(row.length), row, "#".repeat(row.length)].join("\n"), {
        health: 1,
        healthOf: { eel: 99 },
        under: { e: "~" },
      });
      return die(pond).verdict.found;
    });
    expect(found).toEqual([false, true]);
  });

  test("may be the stairs", () => {
    const { text } = die(stage(CORRIDOR, { health: 1, healthOf: { rat: 99 } }));
    expect(text).toEqual(["Two turns earlier: step west 3 times, then take the stairs down. That gets you away."]);
  });

  test("is not the stairs if something unseen waits under them", () => {
    const below = "####\n#<V#\n####";
    const { verdict } = die(stage(CORRIDOR, { health: 1, healthOf: { rat: 99 }, below }));
    expect(verdict.found).toBe(false);
  });

  test("is not a door that the player had yet to open, though safety lay behind it", () => {
    const [unseen, seen] = ["+", "'"].map(
      (door) => die(stage(`#########\n#>.${door}@.r.#\n#########`, { health: 1, healthOf: { rat: 99 } })).verdict.found,
    );
    expect([unseen, seen]).toEqual([false, true]);
  });

  test("is not to have stayed out of the fight", () => {
    const ambush = stage("######\n#@+.V#\n######", {
      health: 1,
      healthOf: { wight: 99 },
      asleep: true,
      pack: ["flood"],
    });
    expect(die(ambush, "wait", "wait", "east").text).toEqual([
      expect.stringMatching(/^No way out was found in .*, back to where the fight began\.$/),
      "Left unused: water skin.",
    ]);
  });

  test("is sought only so far back, and the screen says so", () => {
    const hopeless = stage("####\n#@r#\n####", { health: 90, healthOf: { rat: 999 } });
    expect(die(hopeless).text).toEqual([
      `No way out was found in the last ${MOST_TURNS_BACK} turns. The search goes no further.`,
    ]);
  });

  test("names each unused item that would have helped, and no other", () => {
    const pack = ["flood", "javelin", "thunderclap"] as const;
    const { text } = die(stage("######\n#@r..#\n######", { health: 1, healthOf: { rat: 5 }, pack }));
    expect(text[1]).toBe("Unused, and would have helped: javelin, thunderclap.");
  });
});

test.each([
  [true, "Two turns earlier: step west 3 times, then take the stairs down. That gets you away."],
  [false, "No way out was found in the last turn. What came before is not on record."],
])("a resumed run is searched through its replay, if it has one (%p)", (hasReplay, expected) => {
  const { game } = stage(CORRIDOR, { health: 1, healthOf: { rat: 99 } });
  game.step({ type: "wait" });
  const resumed = new Game(hasReplay ? game.timeline : game.snapshot());
  resumed.step({ type: "wait" });
  const review = new GameReview(resumed);
  expect(verdictLines(finish(review), resumed.view()).map(textOf)).toEqual([expected]);
  expect(review.practice()?.view().turn).toBe(hasReplay ? 0 : undefined);
});

describe("on the screen", () => {
  function deathScreen(picture: string, options: DeskOptions = {}) {
    const { game } = stage(picture, { health: 1 });
    const aside = practiceOn(new Game(game.snapshot()));
    return { review: aside.review, desk: new Desk(game, { ...options, aside }).press(".", "enter") };
  }

  test("the death is shown before the search has begun, and w waits for a way out", () => {
    const { desk, review } = deathScreen(BRINK, { unicode: false });
    expect(desk.press("w").screen).toMatch(/Killed by a wight.*Looking for a way out/s);
    expect(desk.requests).toEqual([]);
    finish(review);
    expect(desk.screen).toContain("One turn earlier: shove the wight down the hole.");
    expect(desk.screen).toEndWith("Enter new run   M menu   v last turns   p practise   c card   s share   Q quit");
    expect(desk.press("w").requests).toEqual(["playAside"]);
  });

  test("the search runs on a timer after the frame, shows its result once and leaves no timer", () => {
    const { desk, review } = deathScreen(BRINK);
    const [frames, clock] = [[], new FakeDevice()];
    const show = () => {
      frames.push(review.isSearching);
      animator.follow(desk.session, review);
    };
    const animator = new Animator(
      clock,
      () => false,
      show,
      () => {},
    );
    show();
    clock.pass(1000);
    expect([frames, clock.timers.size]).toEqual([[true, false], 0]);
  });

  test.each(["One turn earlier", "play the way out", "Killed by"])("a click on %p", (words) => {
    const { desk, review } = deathScreen(BRINK);
    finish(review);
    const rows = desk.screen.split("\n");
    const y = rows.findIndex((row) => row.includes(words));
    expect(desk.click(rows[y].indexOf(words), y).requests).toEqual(words === "Killed by" ? [] : ["playAside"]);
  });

  test("the last turns are shown each with the log as it then was", () => {
    const { game } = stage("####\n#@r#\n####", { health: 40, healthOf: { rat: 999 } });
    const aside = practiceOn(game);
    const desk = new Desk(game, { aside });
    while (!game.run.outcome) desk.session.perform({ type: "wait" });
    const { turn } = game.run;
    expect(desk.press("v").screen).toMatch(new RegExp(`Turn ${turn - 1}\\b.*step \\(11 of 12\\)`, "s"));
    expect(desk.press("left", "left").screen).toContain(`Turn ${turn - 3}`);
    expect(desk.session.picture().overlay.moment.messages.at(-1).turn).toBe(turn - 3);
  });

  test("the panel hides neither the player nor a neighbour, on any row", () => {
    for (let y = 2; y < 16; y++) {
      const rows = Array.from(
        { length: 18 },
        (_, row) => ({ [y - 1]: "#r#", [y]: "#@#", [y + 1]: "#r#" })[row] ?? "###",
      );
      const screen = deathScreen(rows.join("\n")).desk.screen.split("\n");
      expect(screen.slice(y, y + 3).map((row) => row[1])).toEqual(["r", "@", "r"]);
    }
  });

  test("a long line is cut to its two rows, and says how much is left", () => {
    const { verdict } = die(stage(BRINK, { health: 1 }));
    const [shove] = (verdict as WayOut).steps;
    const steps = Array.from({ length: 20 }, (_, turn) => (turn % 2 ? { ...shove, command: { type: "wait" } } : shove));
    const [line] = verdictLines({ ...verdict, steps } as WayOut, shove.after);
    expect(textOf(line)).toMatch(/, and 1\d more turns\. That wins the fight\.$/);
    expect(wrapped(line, 76)).toHaveLength(2);
  });

  test("a step with a load, a wedge or a cord names its own key, and one key plays it", () => {
    const { game } = stage("######\n#@...#\n#....#\n######", { below: "######\n#....#\n#....#\n######" });
    const [before, command] = [game.view(), { type: "wedge", direction: "east" } as const];
    const start = new Game(game.snapshot(), game.rules);
    const { events } = game.step(command);
    const steps = [{ before, command, events, after: game.view() }];
    const asides: Aside[] = [];
    const review = { practice: () => practiceOn(start), verdict: { found: true, steps } };
    followWayOut({ playAside: (aside) => void asides.push(aside) } as Host, review);
    const desk = new Desk(start, { aside: asides[0] });
    expect(desk.lastMessage).toBe("Way out: wedge the floor open to the east [w], or let [c] do it.");
    expect(desk.press("c").lastMessage).toStartWith("That was the way out");
  });

  test("practice tells each step and its keys, and says when the line is left and when it is done", () => {
    const staged = stage(CORRIDOR, { health: 1, healthOf: { rat: 99 } });
    const { review } = die(staged);
    const follow = () => {
      const asides: Aside[] = [];
      followWayOut({ playAside: (game) => void asides.push(game) } as Host, review);
      return new Desk(staged.game, { aside: asides[0] });
    };
    const desk = follow();
    expect(desk.lastMessage).toBe("Way out: step west [Left]. Then step west twice, then take the stairs down.");
    expect(desk.press("left", "left", "left").lastMessage).toBe("Way out: take the stairs down [Enter].");
    expect(desk.press("enter").lastMessage).toStartWith("That was the way out");
    expect(follow().press(".").lastMessage).toStartWith("You have left the way out. [R] goes back");
  });

  test.each([
    ["draught", "drink a potion [q]."],
    ["hook", "[a]."],
    ["fury", "drink the fury tonic [i] [u]."],
  ])("practice gives the shortest keys for the %s, and keeps the menu in a full bottom row", (kind, ending) => {
    const staged = stage(BRINK, { health: 1, pack: [kind, "draught", "hook"] });
    const view = staged.game.view();
    const { review } = die(staged);
    const steps = [{ before: view, after: view, events: [], command: { type: "use", slot: 0 } }];
    const asides: Aside[] = [];
    const told = { practice: () => review.practice(), verdict: { ...review.verdict, steps } };
    followWayOut({ playAside: (game) => void asides.push(game) } as Host, told);
    const desk = new Desk(staged.game, { aside: asides[0] });
    expect(desk.lastMessage).toEndWith(ending);
    expect(desk.grid.line(23)).toContain("M menu");
  });
});

test("every line shown for the casual bot's deaths lives when it is played from the seed", () => {
  let found = 0;
  for (let index = 1; index <= 12 && found < 2; index++) {
    const seed = `out-${index}`;
    const { options, commands, result } = playGame({ seed, style: "casual", difficulty: 10 });
    const review = new GameReview(new Game(Timeline.of(originAt(options), commands)));
    const verdict = result.outcome === "died" ? finish(review) : undefined;
    if (!verdict?.found) continue;
    found++;
    const game = new Game(options);
    for (const command of commands.slice(0, -verdict.turnsBack)) game.step(command);
    for (const { command } of verdict.steps) expect(game.step(command).ok).toBe(true);
    for (let turn = 0; turn < 100; turn++) game.step({ type: "wait" });
    expect(game.run.outcome).toBeUndefined();
  }
  expect(found).toBeGreaterThanOrEqual(2);
}, 30_000);
