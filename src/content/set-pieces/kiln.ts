import type { SetPieceRow } from "./row";

export const KILN_PIECES = {
  "oil-press": {
    name: "The oil press",
    about: "Oil, then fire, burns all who sleep below, and their stores too. Fire alone finds only one.",
    zone: "kiln",
    variants: [
      {
        picture: `
          ??.??   ?????
          ??C??   ?S.*?
          .YO.?   ?.u.?
          ?????   ???b?`,
        finds: ["draught"],
      },
      {
        picture: `
          ?????   ?*.z?
          .COY.   ?.S.?
          ??.??   ?...?`,
        finds: ["consumables"],
      },
    ],
  },
  quench: {
    name: "The quenching butt",
    about: "One butt of water: for the salamander here, or the two fire-eaters below, where you will then fight in it.",
    zone: "kiln",
    variants: [
      {
        picture: `
          ????   ??z?
          .cO?   ?..i
          ?.z?   ????`,
      },
      {
        picture: `
          ?z??   ?z.?
          .cO?   ?...
          ????   ???z`,
      },
    ],
  },
  fuse: {
    name: "The fuse",
    about: "One brazier, and oil on both floors. Below, it runs to the sleepers by way of their stores.",
    zone: "kiln",
    variants: [
      {
        picture: `
          ?.???   ????S
          .YO??   ??=*=
          =.???   ????b
          u=???   ?????`,
        finds: ["consumables"],
        under: { u: "=", S: "=", b: "=", "*": "=" },
      },
      {
        picture: `
          u=???   ???=S
          =.???   ???*B
          .YO??   ??==?
          ?.???   ?????`,
        finds: ["draught"],
        under: { u: "=", S: "=", B: "=", "*": "=" },
      },
    ],
  },
} as const satisfies Record<string, SetPieceRow>;
