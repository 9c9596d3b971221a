import { counted } from "../../../data/english";
import { builtInPuzzles, lessons, recordsOf } from "../../../puzzles/library";
import type { Puzzle } from "../../../puzzles/puzzle";
import type { Profile } from "../../../save/profile/profile";
import type { ListItem, Listing } from "../../dialogs/list";
import type { Bindings } from "../../input/bindings";
import { withKeys } from "../../input/bindings";
import type { TextLine } from "../../text";
import type { MenuHost } from "./menu-host";

export function isSolved({ puzzles }: Profile, puzzle: Puzzle): boolean {
  return puzzles[recordsOf(puzzle)[0]] !== undefined;
}

function rowOf(host: MenuHost, keys: Bindings, puzzle: Puzzle): ListItem {
  const { name, about, floors, par = 0, isLesson } = puzzle;
  const [best, ...earlier] = recordsOf(puzzle).map((record) => host.files.profile.puzzles[record]);
  const before = earlier.find((turns) => turns !== undefined);
  const kind = isLesson ? `Lesson ${lessons().indexOf(puzzle) + 1}` : counted(floors.length, "floor");
  const state: TextLine =
    best === undefined
      ? [[before === undefined ? kind : "changed", "dim"]]
      : [[best <= par && !isLesson ? "perfect" : "solved", "good"]];
  const facts = [
    isLesson ? `${kind}.` : `${kind}. The shortest solution takes ${par} turns.`,
    best !== undefined && `Your best is ${counted(best, "turn")}.`,
    before !== undefined && `Before it was changed, you solved it in ${counted(before, "turn")}.`,
  ];
  return {
    line: [name.padEnd(24), ...state],
    detail: [[[name, "title"]], [[facts.filter(Boolean).join(" "), "dim"]], [], [withKeys(about, keys)]],
    does: "play",
    choose: (): void => host.playPuzzle(puzzle),
  };
}

/** It opens on the first that is unsolved. */
export function puzzlesPage(host: MenuHost, keys: Bindings): Listing {
  const { profile } = host.files;
  const rows = builtInPuzzles().map((puzzle) => rowOf(host, keys, puzzle));
  const own = [...host.files.ownPuzzles()].map(
    ([id, read]): ListItem => ({
      line: [`${id.slice(0, 23)} `.padEnd(24), ["your own", "dim"]],
      detail: [[[id, "title"]], ["One of your own, which an export carries too."]],
      does: "play",
      choose: (): void => host.playPuzzle(read()),
    }),
  );
  const solved = builtInPuzzles().filter((puzzle) => isSolved(profile, puzzle));
  return {
    title: `Puzzles: ${solved.length} of ${builtInPuzzles().length} solved`,
    first: Math.max(
      0,
      builtInPuzzles().findIndex((puzzle) => !solved.includes(puzzle)),
    ),
    items: [...rows, ...own],
  };
}
