import { expect, test } from "bun:test";
import { IdleWorker } from "../../../src/app/idle-worker";
import { Desk } from "../../support/desk";
import { stage } from "../../support/stage";

test("work waits for quiet, stops for keys every millisecond, and gives way to other work", () => {
  let [time, done] = [0, 0];
  let timer: { ms: number; work: () => void } | undefined;
  const after = (ms: number, work: () => void) => {
    timer = { ms, work };
    return () => {
      timer = undefined;
    };
  };
  function* chores() {
    for (; done < 5; time++) yield void done++;
  }
  const fire = () => {
    const { work } = timer;
    timer = undefined;
    work();
  };
  const worker = new IdleWorker({ now: () => time, date: () => time, after }, 40);
  worker.begin(chores());
  expect([timer.ms, done]).toEqual([40, 0]);
  fire();
  expect([timer.ms, done]).toEqual([0, 2]);
  worker.begin(undefined);
  expect(timer).toBeUndefined();
  worker.begin(chores());
  for (let slices = 0; slices < 3; slices++) fire();
  expect([timer, done]).toEqual([undefined, 5]);
});

test("the places for a load are forecast ahead of each key that ranks them, and the screen is the same for it", () => {
  const screens = [false, true].map((isAhead) => {
    const below = ["#########", "#.......#", "#...k.k.#", "#.......#", "#########"].join("\n");
    const top = ["#########", "#@0.....#", "#.....O.#", "#.......#", "#########"].join("\n");
    const desk = new Desk(stage(top, { below, asleep: true }).game);
    return ["e", "e"].map((key) => {
      if (isAhead) expect([...desk.session.input.forecastAhead()].length).toBeGreaterThan(5);
      return desk.press(key).screen;
    });
  });
  expect(screens[0]).toEqual([expect.stringContaining("Drop the"), expect.stringContaining("Hang the")]);
  expect(screens[1]).toEqual(screens[0]);
});
