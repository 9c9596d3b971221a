import type { SetPieceRow } from "./row";

export const FOUNDRY_PIECES = {
  crucible: {
    name: "The crucible",
    about:
      "A vat of oil and a brazier. Lit here, it takes the guard who stands in it. Run off first, it takes those below, and their draught.",
    zone: "boss",
    variants: [
      {
        picture: `
          ??..?   ?????
          ==.Y.   ??N.?
          V=7O?   ??..*
          ==.??   ???a?`,
        finds: ["draught"],
        under: { V: "=" },
      },
      {
        picture: `
          ==.??   ??S.?
          b=7O?   ??..*
          ==.Y.   ??H.?
          ???.?   ?????`,
        finds: ["draught"],
        under: { b: "=" },
      },
    ],
  },
  strongroom: {
    name: "The strongroom",
    about:
      "The best of the stores, and a brute to keep them. Soften it through the hole, if you can do so without breaking them.",
    zone: "boss",
    variants: [
      {
        picture: `
          ?????   #####
          ?.0O?   #*.N#
          ???O?   #.*.#
          ?????   #ELE#
          ?????   ?...?`,
        finds: ["heartroot", "draught"],
      },
      {
        picture: `
          ?????   #####
          ?.YO?   #*.N#
          ???.?   #...#
          ?????   #LEE#
          ?????   ?...?`,
        finds: ["stoneskin"],
      },
    ],
  },
  "powder-loft": {
    name: "The powder loft",
    about: "The bomber here will supply bombs for the barracks below, for as long as you dare let it live.",
    zone: "boss",
    variants: [
      {
        picture: `
          b????   ???S*
          ?..OO   ??...
          ?????   ???Va`,
        finds: ["consumables"],
      },
      {
        picture: `
          ???O?   ??B..
          b..O?   ??..S
          ?????   ???*?`,
        finds: ["consumables"],
      },
    ],
  },
} as const satisfies Record<string, SetPieceRow>;
