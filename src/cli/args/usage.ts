import { STYLES } from "../../auto/bots/bot";
import { HERO_IDS } from "../../content/heroes";
import { DEFAULT_RUNG, RUNGS } from "../../content/rungs";
import { textOf, wrapped } from "../../ui/text";

const INDENT = 29;
const WIDTH = 79;

function oneOf(words: readonly string[]): string {
  return `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`;
}

/** Text that is written from a table, fitted to the right-hand column. */
function column(text: string): string {
  return wrapped([text], WIDTH - INDENT)
    .map(textOf)
    .join(`\n${" ".repeat(INDENT)}`);
}

export const USAGE = `Hollowdeep: a short, fair roguelike about floors.

Play
  hollowdeep                 resume the run in progress, or start one
    --new                    start a new run (asks before ending another)
    --seed TEXT              as --new, in the world of that seed
    --daily                  play today's (UTC) seed, or carry on with it
    --hero ID                ${column(`as --new, as ${oneOf(HERO_IDS)} (the daily chooses, if you do not)`)}
    --difficulty N           as --new, on difficulty 0 (undo) to ${RUNGS.length - 1}; default ${DEFAULT_RUNG}
    --ascii                  ASCII glyphs only
    --screen-reader          plain lines in place of the screen
    --data-dir DIR           keep saves, replays and scores there
    --config FILE            read settings from that TOML file
    --wizard                 a run for testing, never scored; it allows:
      --start ZONE:DEPTH     begin on that floor (depth 0 is the top)
      --no-monsters          the same world with no monsters

Other commands
  hollowdeep puzzle          list the lessons and puzzles (--json: a line each)
  hollowdeep puzzle ID|FILE  play one; the run in progress is left alone
    --solve                  find its shortest solution (--json: as keys)
  hollowdeep scores          list finished runs
  hollowdeep codex           print the heroes, difficulties, monsters and relics
    --json                   as one object of lists
  hollowdeep replay FILE     watch a run again
    --verify                 re-run it and check every recorded state
    --cast OUT               write it as an asciicast
      --turns FROM-TO        only those turns
      --size 160x48          at that size, in place of 80x24
  hollowdeep share [FILE]    print a code of your run, a replay or a puzzle
    --turn N                 at that turn, in place of the last
  hollowdeep open CODE|FILE  show that turn, to watch or take over
    --json                   only print its seed, turn and hash
  hollowdeep export FILE     write your run, records and settings to one file
  hollowdeep import FILE     add an export, a puzzle or settings to yours
  hollowdeep config          print a commented settings file
  hollowdeep map --seed TEXT print every floor of a world
    --json                   one line of JSON for each world
    --count N                the worlds TEXT-1 to TEXT-N
  hollowdeep bot             let a bot play the seeds TEXT-1 to TEXT-N
    --games N  --seed TEXT   (10 games of "bot" if not given)
    --style STYLE            ${column(oneOf(STYLES))}
    --json                   one line of JSON for each game
    --record DIR             keep each game's replay there
    --hero, --difficulty     as for play; map takes them too
  hollowdeep --notices       the terms of the software in the executable
  hollowdeep --help, --version

In the game, ? lists the keys and the rules.`;
