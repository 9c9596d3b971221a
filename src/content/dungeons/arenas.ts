/** The belfry: pillars to put between you and the boss, and boulders to roll at it or after it. */
export const ARENA: readonly string[] = [
  ".............",
  "..|...0O..|..",
  ".......O...>.",
  ".Y...........",
  "....O......\\.",
  "..|.O0....|..",
  ".............",
];

/** The casting floor: channels of oil that burn once, here or below. */
const CASTING_FLOOR: readonly string[] = [
  ".............",
  ".Y===...CO...",
  "...==....OY..",
  "...=.......>.",
  "...==........",
  ".Y===..0OO.\\.",
  ".............",
];

/** The quenching room: troughs that blunt the blows of whoever stands in them. */
const QUENCHING_ROOM: readonly string[] = [
  "..~~~........",
  "..~~~..cOO0..",
  "...|.........",
  "...........>.",
  "...|...~~....",
  ".\\..O..~~~.Y.",
  "....O0..~~...",
];

/** The scrap heap: spikes, walls to topple, and a floor that is ready to go. */
const SCRAP_HEAP: readonly string[] = [
  ".............",
  "..X..^^..0::.",
  "...........\\.",
  "..OO....X....",
  "..0.::.....>.",
  "....::.YO.^..",
  ".............",
];

/** On the bottom floor the stairs, winch and cracks are left out, and holes are pits. */
export const ARENAS: readonly (readonly string[])[] = [ARENA, CASTING_FLOOR, QUENCHING_ROOM, SCRAP_HEAP];
