import { dailySeed } from "../../app/new-run";
import { STYLES } from "../../auto/bots/bot";
import { isZoneId, WORLD_ZONES } from "../../content/zones";
import { nearestWord } from "../../data/nearest";
import type { Place } from "../../game/snapshot";
import { normaliseSeed, seedProblem } from "../../random/seed";
import type { Failure } from "../failure";
import { defaultDataDir } from "../folders";
import type { Call, PlayCall } from "./call";
import { castCall } from "./cast";
import { choiceOf } from "./choice";
import { type Flag, type Flags, pathOf, quoted, readFlags, wrongCall } from "./flags";

const MOST_WORLDS = 100_000;
const ANYWHERE: readonly Flag[] = ["ascii", "data-dir", "config"];
const TAKES = {
  play: ["new", "seed", "daily", "hero", "difficulty", "screen-reader", "wizard", "start", "no-monsters"],
  map: ["seed", "hero", "difficulty", "json", "count"],
  bot: ["games", "seed", "hero", "difficulty", "style", "json", "record"],
  replay: ["verify", "cast", "turns", "size"],
  puzzle: ["solve", "json", "screen-reader"],
  share: ["turn"],
  open: ["json", "screen-reader"],
  scores: [],
  export: [],
  import: [],
  codex: ["json"],
  config: [],
} as const satisfies Record<string, readonly Flag[]>;

function isCommand(word: string): word is keyof typeof TAKES {
  return Object.hasOwn(TAKES, word);
}

function seedOf({ given }: Flags): string | undefined {
  const text = given.get("seed");
  const problem = text === undefined ? undefined : seedProblem(text);
  if (problem) throw wrongCall(problem);
  return text && normaliseSeed(text);
}

function countOf({ given }: Flags, flag: Flag): number | undefined {
  const text = given.get(flag);
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MOST_WORLDS) return Number(text);
  throw wrongCall(`--${flag} is ${quoted(text)}. Give a whole number from 1 to ${MOST_WORLDS}.`);
}

function turnOf({ given }: Flags): number | undefined {
  const text = given.get("turn");
  if (text === undefined) return undefined;
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw wrongCall(`--turn is ${quoted(text)}. Give a whole number, from 0.`);
}

function placeOf(text: string): Place {
  const [, zone = text, depth] = /^([^:]*):(\d{1,9})$/.exec(text.trim().toLowerCase()) ?? [];
  if (depth === undefined)
    throw wrongCall(`--start is ${quoted(text)}. Give a zone and a depth from 0, such as --start barrow:1.`);
  if (!isZoneId(zone) || !WORLD_ZONES.includes(zone))
    throw wrongCall(`There is no zone ${quoted(zone)}. The zones are ${WORLD_ZONES.join(", ")}.`);
  return { zone, depth: Number(depth) };
}

function playCall(flags: Flags, dataDir: string | undefined): PlayCall {
  const { given } = flags;
  const cheat = (["start", "no-monsters"] as const).find((flag) => given.has(flag));
  if (cheat && !given.has("wizard")) throw wrongCall(`--${cheat} is for testing. Add --wizard to use it.`);
  if (given.has("daily") && given.has("seed"))
    throw wrongCall("--daily and --seed both choose the world. Give one of them.");
  const seed = given.has("daily") ? dailySeed(Date.now()) : seedOf(flags);
  const start = given.get("start");
  const choice = choiceOf(flags);
  const choosesAlone = Object.keys(choice).length > 0 && !given.has("daily");
  return {
    do: "play",
    fresh: given.has("new") || given.has("seed") || cheat !== undefined || choosesAlone,
    daily: given.has("daily"),
    seed,
    choice,
    wizard: given.has("wizard"),
    start: start === undefined ? undefined : placeOf(start),
    noMonsters: given.has("no-monsters"),
    ascii: given.has("ascii"),
    screenReader: given.has("screen-reader"),
    dataDir,
    config: given.get("config"),
  };
}

export function parseCall(args: readonly string[]): Call {
  const flags = readFlags(args);
  const { given } = flags;
  const [command = "play", ...words] = flags.words;
  if (given.has("help") || command === "help") return { do: "help" };
  if (given.has("version")) return { do: "version" };
  if (given.has("notices")) return { do: "notices" };
  const tooMany = (word: string): Failure =>
    wrongCall(`${quoted(word)} is one word too many. Put quotes round a seed or path that has spaces.`);
  if (!isCommand(command)) {
    if (given.has("seed") && args.indexOf(command) > 0) throw tooMany(command);
    throw wrongCall(
      `There is no command ${quoted(command)}. The nearest is ${nearestWord(command, Object.keys(TAKES))}; --help lists them all.`,
    );
  }
  const stray = [...given.keys()].find((flag) => ![...ANYWHERE, ...TAKES[command]].includes(flag));
  if (stray)
    throw wrongCall(`--${stray} does not go with ${command === "play" ? "playing" : command}. --help shows what does.`);
  const extra = words[["replay", "puzzle", "share", "export", "import"].includes(command) ? 1 : 0];
  if (extra !== undefined && command !== "open") throw tooMany(extra);

  const dataDir = given.get("data-dir") ?? defaultDataDir(process.env);
  const [json, ascii] = [given.has("json"), given.has("ascii")];
  switch (command) {
    case "play":
      return playCall(flags, dataDir);
    case "map": {
      const seed = seedOf(flags);
      if (!seed) throw wrongCall("map needs a world to print. Add --seed TEXT.");
      return { do: "map", seed, choice: choiceOf(flags), count: countOf(flags, "count"), json, ascii };
    }
    case "bot": {
      const asked = given.get("style") ?? "careful";
      const style = STYLES.find((each) => each === asked.toLowerCase());
      if (!style) throw wrongCall(`There is no style ${quoted(asked)}. The styles are ${STYLES.join(", ")}.`);
      return {
        do: "bot",
        games: countOf(flags, "games") ?? 10,
        seed: seedOf(flags) ?? "bot",
        choice: choiceOf(flags),
        style,
        json,
        record: given.get("record"),
      };
    }
    case "replay":
      if (!words[0])
        throw wrongCall("replay needs a file: hollowdeep replay FILE. They are in replays/ in the data folder.");
      return {
        do: "replay",
        file: pathOf(words[0]),
        verify: given.has("verify"),
        cast: castCall(flags),
        ascii,
        config: given.get("config"),
        dataDir,
      };
    case "puzzle": {
      const [puzzle, solve] = [words[0] && pathOf(words[0]), given.has("solve")];
      if (solve && !puzzle) throw wrongCall("--solve needs a puzzle: hollowdeep puzzle ID --solve.");
      return { do: "puzzle", puzzle, solve, json, play: playCall(flags, dataDir) };
    }
    case "share":
      return {
        do: "share",
        file: words[0] && pathOf(words[0]),
        turn: turnOf(flags),
        dataDir,
        config: given.get("config"),
      };
    case "open":
      return { do: "open", words, json, play: playCall(flags, dataDir) };
    case "export":
    case "import":
      if (!words[0]) throw wrongCall(`${command} needs a file: hollowdeep ${command} FILE.`);
      return { do: command, file: pathOf(words[0]), dataDir, config: given.get("config") };
    case "scores":
      return { do: "scores", dataDir };
    case "codex":
      return { do: "codex", json };
    case "config":
      return { do: "config" };
  }
}
