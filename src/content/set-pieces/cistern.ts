import type { SetPieceRow } from "./row";

export const CISTERN_PIECES = {
  sluice: {
    name: "The sluice",
    about: "Open it, and the eel is stranded. Look first at who gets the water.",
    zone: "cistern",
    variants: [
      {
        picture: `
          ~~???   ????z
          e~7O?   ???..
          ~~.??   ????i
          ??.??   ?????`,
        under: { e: "~" },
      },
      {
        picture: `
          ~~???   ????A
          e~7O?   ??e..
          ~~.??   ????l
          ??.??   ?????`,
        under: { e: "~" },
      },
    ],
  },
  well: {
    name: "The well",
    about:
      "A chain hangs over a dry island with a prize on it. Snatch it and climb, for a bite or two, or stay and fight from there.",
    zone: "cistern",
    variants: [
      {
        picture: `
          ????   ~~~~
          ?9.?   ~6*~
          ????   ~~~e`,
        finds: ["draught"],
        under: { e: "~" },
      },
      {
        picture: `
          ?????   ~~~~~
          .9???   ~6*~e
          ?????   ~~~~e`,
        finds: ["tools"],
        under: { e: "~" },
      },
    ],
  },
  sump: {
    name: "The sump",
    about: "One boulder bursts the bloats among their friends. The gas is where you would land.",
    zone: "cistern",
    variants: [
      {
        picture: `
          ????   ??of
          .0OO   ?...
          ????   ??o?`,
      },
      {
        picture: `
          ????   ?o.J
          .0O?   ?..?
          ??O?   ?A.o`,
      },
    ],
  },
} as const satisfies Record<string, SetPieceRow>;
