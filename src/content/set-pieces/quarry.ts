import type { SetPieceRow } from "./row";

export const QUARRY_PIECES = {
  weighbridge: {
    name: "The weighbridge",
    about: "A weight on the plate opens the store. The boulder may be wanted elsewhere, but a monster will do, or you.",
    zone: "quarry",
    variants: [
      {
        picture: `
          ????   ####
          ????   #**#
          ????   #..#
          ????   #LE#
          .0O?   ?.4?
          ??O?   ??.w`,
        finds: ["consumables", "draught"],
      },
      {
        picture: `
          ????   ####
          ????   #*.#
          ????   #..#
          ????   #EL#
          ?O.?   ?4.?
          ?w??   ????`,
        finds: ["tools"],
      },
    ],
  },
  hoard: {
    name: "The hoard",
    about:
      "A prize lies in a ring of spikes. Pay for it now, in blood or a boulder, or win the room below and break its prop.",
    zone: "quarry",
    variants: [
      {
        picture: `
          ^^^??   ?????
          ^*^9.   ?I.6?
          ^^^??   ???.a`,
        finds: ["tools"],
      },
      {
        picture: `
          ^^^.?   ?????
          ^*^0.   ?I..H
          ^^^9?   ??a6?`,
        finds: ["weapons"],
      },
    ],
  },
  rockfall: {
    name: "The rockfall",
    about:
      "Boulders rest on a prop. Slide down, break it and climb before the sleepers reach you. Their stores go too.",
    zone: "quarry",
    variants: [
      {
        picture: `
          ?0.??   w.???
          ?..9.   H.I6?
          ?0.??   *.???`,
        finds: ["consumables"],
      },
      {
        picture: `
          ?0.??   Sa???
          ?0..?   *.I??
          ?..9.   ???6?`,
        finds: ["draught"],
      },
    ],
  },
  "thin-floor": {
    name: "The thin floor",
    about: "Lead the golem over the cracks, and be rid of it for now. It lands on the sleepers, and lives.",
    zone: "quarry",
    variants: [
      {
        picture: `
          ?.:.?   ??H??
          G.:..   ??S??
          ?.:.?   ??.??`,
      },
      {
        picture: `
          ?::?   ?N.?
          G::.   ?.a?
          ?..?   ????`,
      },
    ],
  },
} as const satisfies Record<string, SetPieceRow>;
