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
  "page",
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
  const isForBrowsers = (path: string) => folderOf(path) === "page" || path === "data/deflate.ts";
  expect(packagesOf([...loaded])).toEqual(packagesOf(files.filter(({ path }) => !isForBrowsers(path))));
  expect(offenders(({ text }) => /\b(import|require)\(/.test(text)).sort()).toEqual([
    "cli/run.ts",
    "main.ts",
    "save/replay/engines.ts",
  ]);
});

test("only replays and codes load a frozen engine", () => {
  expect(offenders(({ values }) => values.includes("save/replay/engines")).sort()).toEqual([
    "app/replay/recording.ts",
    "save/code/retelling.ts",
    "save/replay/verify.ts",
  ]);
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

/** Where two paths part: the files or folders, side by side in one folder, that an import goes from and to. */
function siblings(path: string, target: string): [from: string, to: string] {
  const [from, to] = [path.split("/"), target.split("/")];
  const depth = from.findIndex((part, index) => part !== to[index]) + 1;
  return [from.slice(0, depth).join("/"), to.slice(0, depth).join("/")];
}

/** Any circle of files is also a circle of siblings, in the folder that holds all of them. */
function importsInCircles(imports: readonly (readonly [path: string, target: string])[]): string[] {
  const links = Map.groupBy(
    imports.map(([path, target]) => siblings(path, target)),
    ([from]) => from,
  );
  const closesCircle = ([from, to]: [string, string]) => {
    const reached = new Set([to]);
    for (const each of reached) for (const [, next] of links.get(each) ?? []) reached.add(next);
    return reached.has(from);
  };
  return imports.filter(([path, target]) => closesCircle(siblings(path, target))).map((pair) => pair.join(" -> "));
}

test("no file or folder imports itself by way of others, even for a type", () => {
  const paths = new Set(files.map(({ path }) => path));
  const imports = files.flatMap(({ path, local }) =>
    local
      .flatMap((name) => [name, `${name}.ts`, `${name}/index.ts`].find((each) => paths.has(each)) ?? [])
      .map((target) => [path, target] as const),
  );
  expect(imports.length).toBeGreaterThan(files.length);
  expect(importsInCircles(imports)).toEqual([]);
});

test("two folders that need each other are a circle, though none of their files is in one", () => {
  const [there, back] = [
    ["ui/a/one.ts", "ui/b/two.ts"],
    ["ui/b/three.ts", "ui/a/four.ts"],
  ] as const;
  expect(importsInCircles([there, ["ui/b/two.ts", "ui/b/three.ts"]])).toEqual([]);
  expect(importsInCircles([there, back])).toHaveLength(2);
});

test("no system names the boss or a relic", () => {
  const named = new RegExp(`"(boss|${RELIC_IDS.join("|")})"`);
  expect(offenders(({ path, text }) => folderOf(path) === "systems" && named.test(text))).toEqual([]);
});

test("the screen and the bots know of other floors only by forecasts", () => {
  const peeks = /\b(view|scene|after|before)\.(below|above|queue)\b|game\/(glimpse|lookout|across\/)/;
  expect(offenders(({ path, text }) => ["ui", "auto"].includes(folderOf(path)) && peeks.test(text))).toEqual([]);
});
