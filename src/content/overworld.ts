import type { ZoneRow } from "./zone-row";

const LAND = { kind: "overworld", features: [], dwellers: {}, stores: {} } as const;

/** The keys are permanent ids. Only runs begun before release 3.0.0 have the Fen and the Crags. */
export const OVERWORLD = {
  heath: {
    ...LAND,
    name: "The Heath",
    about: "Birch and heather, over old graves.",
    intensity: 2,
    wallColour: 2,
  },
  fen: {
    ...LAND,
    name: "The Fen",
    about: "Black pools, and a road that keeps its feet dry.",
    intensity: 3,
    wallColour: 6,
  },
  crags: {
    ...LAND,
    name: "The Crags",
    about: "Bare rock that hums when the great bell rings.",
    intensity: 4,
    wallColour: 3,
  },
} as const satisfies Record<string, ZoneRow>;
