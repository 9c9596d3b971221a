import { expect, test } from "bun:test";
import { parseCall } from "../../../src/cli/args/parse";
import { asksForAnother, optionsFor } from "../../../src/cli/args/run-options";
import { heroOfTheDay } from "../../../src/game/rules";

const call = (line: string) => parseCall(line.split(" "));

test("a hero or a difficulty alone asks for a new run", () => {
  expect(optionsFor(call("--hero Piper --difficulty 0"))).toMatchObject({ hero: "piper", difficulty: 0 });
  const lines = ["--hero warden", "--difficulty 0", "--ascii"];
  expect(lines.map((line) => asksForAnother(call(line), { seed: "x" }))).toEqual([true, true, false]);
});

test("the daily chooses its hero unless one is named, and is resumed unless another is", () => {
  const daily = optionsFor(call("--daily"));
  expect(daily.hero).toBe(heroOfTheDay(daily.seed));
  const other = daily.hero === "piper" ? "delver" : "piper";
  expect(optionsFor(call(`--daily --hero ${other}`)).hero).toBe(other);
  const lines = ["--daily", `--daily --hero ${daily.hero} --difficulty 1`, `--daily --hero ${other}`];
  expect(lines.map((line) => asksForAnother(call(line), daily))).toEqual([false, false, true]);
});
