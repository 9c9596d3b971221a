import type { SetPieceRow } from "./row";

export const CISTERN_PIECES = {
  sluice: {
    name: "The sluice",
    about: "Open it, and the eel is stranded. Look first at who gets the water.",
    zone: "cistern",
    variants: [
      {
        picture: `
          ~~????   ???.z?
          e~7O??   ???..i
          ~~.???   ??????
          ??.???   ??????`,
        under: { e: "~" },
      },
      {
        picture: `
          ~~????   ????l?
          e~7O??   ???..e
          ~~.???   ????l?
          ??.???   ??????`,
        under: { e: "~" },
      },
    ],
  },
  well: {
    name: "The well",
    about: "A chain hangs over an island with a prize on it. The eels have their turn before you are up again.",
    zone: "cistern",
    variants: [
      {
        picture: `
          ????   ~~~e
          ?9.?   ~6*~
          ????   e~~~`,
        finds: ["draught"],
        under: { e: "~" },
      },
      {
        picture: `
          ?????   ~~e~~
          .9???   ~6.*e
          ?????   ~~~~~`,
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
          ????   ??ol`,
      },
      {
        picture: `
          ????   ?o.J
          .0O?   ?..?
          ??O?   ?l.o`,
      },
    ],
  },
} as const satisfies Record<string, SetPieceRow>;
