import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { RELIC_IDS } from "../../src/content/relics";

const SOURCE = join(import.meta.dir, "../../src");

/** A folder imports only from those before it. */
const FOLDERS = [
  "data",
  "random",
  "ecs",
  "map",
  "content",
  "world",
  "systems",
  "game",
  "puzzles",
  "auto",
  "save",
  "terminal",
  "ui",
  "app",
  "cli",
];

const folderOf = (path: string): string => (path.includes("/") ? (path.split("/")[0] ?? "") : "cli");
const rank = (path: string): number => FOLDERS.indexOf(folderOf(path));

const files = [...new Bun.Glob("**/*.ts").scanSync(SOURCE)].map((path) => {
  const text = readFileSync(join(SOURCE, path), "utf8");
  const resolve = (name: string) => (name.startsWith(".") ? normalize(join(dirname(path), name)) : name);
  const names = [...text.matchAll(/(?:\bfrom |\bimport\(?\s?|\brequire\()"([^"]+)"/g)].map((match) => match[1] ?? "");
  const valueImports = new Bun.Transpiler({ loader: "ts" }).scanImports(text.replace(/^#!.*/, ""));
  return {
    path,
    text,
    local: names.filter((name) => name.startsWith(".")).map(resolve),
    packages: names.filter((name) => !name.startsWith(".")),
    eager: valueImports.filter(({ kind }) => kind === "import-statement").map((each) => resolve(each.path)),
    values: valueImports.map((each) => resolve(each.path)),
  };
});

function offenders(offends: (file: (typeof files)[number]) => boolean): string[] {
  return files.filter(offends).map((file) => file.path);
}

test("every folder has a place in the order", () => {
  expect(files.length).toBeGreaterThan(50);
  expect(offenders(({ path }) => rank(path) < 0)).toEqual([]);
});

test("a folder imports only from those before it", () => {
  const later = (path: string, target: string) => rank(FOLDERS.includes(target) ? `${target}/` : target) > rank(path);
  const inSource = (target: string) => !target.startsWith("..");
  expect(offenders(({ path, local }) => local.filter(inSource).some((target) => later(path, target)))).toEqual([]);
});

test("no package is loaded late, when a fresh clone may no longer be able to fetch it", () => {
  const loaded = new Set(files.filter(({ path }) => path === "cli/run.ts"));
  for (const { eager } of loaded)
    for (const file of files) if (eager.includes(file.path.replace(/(\/index)?\.ts$/, ""))) loaded.add(file);
  const packagesOf = (some: typeof files) =>
    new Set(
      some.flatMap(({ packages }) => packages.map((name) => name.split("/")[0])).filter((name) => !name.includes(":")),
    );
  expect(packagesOf([...loaded])).toEqual(packagesOf(files));
  expect(offenders(({ text }) => /\b(import|require)\(/.test(text)).sort()).toEqual([
    "cli/run.ts",
    "main.ts",
    "save/replay/engines.ts",
  ]);
});

test("only verification loads a frozen engine", () => {
  expect(offenders(({ values }) => values.includes("save/replay/engines"))).toEqual(["save/replay/verify.ts"]);
});

test("the terminal knows nothing of the game", () => {
  expect(
    offenders(
      ({ path, local }) =>
        folderOf(path) === "terminal" && local.some((each) => !["terminal", "data"].includes(folderOf(each))),
    ),
  ).toEqual([]);
});

test("only the terminal imports blessed", () => {
  expect(
    offenders(
      ({ path, packages }) => folderOf(path) !== "terminal" && packages.some((name) => name.startsWith("blessed")),
    ),
  ).toEqual([]);
});

test("nothing from the streams to the bots uses chance or a clock", () => {
  const unrepeatable = /Math\.random|\bDate\b|performance\.|nanoseconds|hrtime|randomUUID|getRandomValues|setTimeout/;
  expect(offenders(({ path, text }) => rank(path) <= rank("auto/") && unrepeatable.test(text))).toEqual([]);
});

test("the screen and the bots cannot reach past the player's view", () => {
  // It is the referee of a bot's game: it starts one, and hands the bot only views.
  const referee = "auto/bots/play.ts";
  const isPlayerSide = (path: string) => ["ui", "auto"].includes(folderOf(path));
  expect(
    offenders(({ path, values }) => isPlayerSide(path) && path !== referee && values.includes("game/game")),
  ).toEqual([]);
  expect(
    offenders(({ path, text }) => isPlayerSide(path) && /\.(world|currentZone)\b|\.snapshot\(/.test(text)),
  ).toEqual([]);
});

test("no system imports itself by way of others, even for a type", () => {
  const systems = new Map(files.map(({ path, local }) => [path.replace(/\.ts$/, ""), local]));
  const isInCircle = (start: string) => {
    const reached = new Set(systems.get(start));
    for (const each of reached) for (const next of systems.get(each) ?? []) reached.add(next);
    return reached.has(start);
  };
  expect([...systems.keys()].filter((path) => path.startsWith("systems/") && isInCircle(path))).toEqual([]);
});

test("no system names the boss or a relic", () => {
  const named = new RegExp(`"(boss|${RELIC_IDS.join("|")})"`);
  expect(offenders(({ path, text }) => folderOf(path) === "systems" && named.test(text))).toEqual([]);
});

test("the screen and the bots know of other floors only by forecasts", () => {
  const peeks = /\b(view|scene|after|before)\.(below|above|queue)\b|game\/(glimpse|lookout|across\/)/;
  expect(offenders(({ path, text }) => ["ui", "auto"].includes(folderOf(path)) && peeks.test(text))).toEqual([]);
});
