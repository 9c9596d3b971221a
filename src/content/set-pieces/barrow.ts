import type { SetPieceRow } from "./row";

export const BARROW_PIECES = {
  ossuary: {
    name: "The ossuary",
    about:
      "A boulder will break every skeleton asleep below, and the grave goods with them. The bones knit unless you jump in after it.",
    zone: "barrow",
    variants: [
      {
        picture: `
          ????   ??k*
          .0OO   ?k..
          ????   ???k`,
        finds: ["consumables"],
      },
      {
        picture: `
          ????   ?k.?
          .0O?   ?..k
          ??O?   ??.?
          ????   ?k*?`,
        finds: ["draught"],
      },
    ],
  },
  tomb: {
    name: "The barred tomb",
    about: "Seen through bars below, and entered by a jump. What lies in it breaks your fall, and wakes.",
    zone: "barrow",
    variants: [
      {
        picture: `
          ?????   #####
          ??O??   #.V*#
          ??.??   #...#
          ?????   #ELE#
          ?????   ?...?`,
        finds: ["tools"],
      },
      {
        picture: `
          ????   ####
          ?9??   #6*#
          ?.??   #*V#
          ????   #LE#
          ????   ?..?`,
        finds: ["consumables", "consumables"],
      },
    ],
  },
  "bull-run": {
    name: "The bull run",
    about:
      "Stand before the hole and step aside: the bull finishes its charge on the floor below. Then it is part of that fight.",
    zone: "barrow",
    variants: [
      {
        picture: `
          B...O??   ???..aN`,
      },
      {
        picture: `
          B..O??   ??..Va
          ???O??   ???k??`,
      },
    ],
  },
} as const satisfies Record<string, SetPieceRow>;
