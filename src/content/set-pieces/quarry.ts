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
    about: "A prize lies in a ring of spikes. Tread on them twice, or go down, break the prop under it and climb.",
    zone: "quarry",
    variants: [
      {
        picture: `
          ?^???   ?????
          ^*^.9   ?I..6
          ?^???   ???a?`,
        finds: ["tools"],
      },
      {
        picture: `
          ?^??   ??w?
          ^*^?   ?I.?
          ?^.9   ??.6`,
        finds: ["weapons"],
      },
    ],
  },
  rockfall: {
    name: "The rockfall",
    about: "Boulders rest on a prop among the sleepers. To bring them down you must stand there first, and climb.",
    zone: "quarry",
    variants: [
      {
        picture: `
          0.0??   w?a??
          ...??   ?I..?
          ???.9   ?p?.6`,
      },
      {
        picture: `
          ?0??   ?H??
          0..?   ?I.?
          ??.9   w?.6`,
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
          ?.:.?   ??a??
          G.:..   ??S??
          ?.:.?   ??.??`,
      },
      {
        picture: `
          ?::?   ?p.?
          G::.   ?.a?
          ?..?   ????`,
      },
    ],
  },
} as const satisfies Record<string, SetPieceRow>;
