import { TileType } from "../map/tile";
import type { MonsterRow } from "./monster-row";
import { idsOf, patched, type Ruleset, type RulesPatch } from "./ruleset";
import type { Bounds, Placing, SetPieceRow, Target } from "./set-pieces/row";
import type { Feature, ZoneRow } from "./zone-row";

const { Water, Oil, Grass, Cracked, Chain, Prop, Pillar, Trapdoor, Floor, IceBlock } = TileType;

const CRUSHING = ["boulder", "counterweight", "fall"];

/** A rule of a seed's own. It may change what is generated, how it plays, or both. */
interface OmenRow {
  readonly name: string;
  /** For the sidebar: 20 letters at most. */
  readonly brief: string;
  readonly about: string;
  /** A seed has no two omens that are about the same thing. */
  readonly concerns: "floors" | "weather" | "monsters" | "ways";
  /** Of the rules so far, so that it adds to a hero's, a rung's and another omen's changes. */
  patch(rules: Ruleset): RulesPatch;
}

function mapped<Id extends string, Row>(
  table: Readonly<Record<Id, Row>>,
  change: (row: Row, id: Id) => Row,
): Partial<Record<Id, Row>> {
  const changed: Partial<Record<Id, Row>> = {};
  for (const id of idsOf(table)) changed[id] = change(table[id], id);
  return changed;
}

function dungeons({ zones }: Ruleset, change: (row: ZoneRow) => Partial<ZoneRow>): RulesPatch["zones"] {
  return mapped(zones, (row) => (row.kind === "overworld" ? row : { ...row, ...change(row) }));
}

/** The masters are left as they are. */
function monsters(
  { monsters: rows }: Ruleset,
  change: (row: MonsterRow) => Partial<MonsterRow>,
): RulesPatch["monsters"] {
  return mapped(rows, (row) => (row.boss ? row : { ...row, ...change(row) }));
}

function parts({ setPieces }: Ruleset, change: (row: SetPieceRow, id: string) => SetPieceRow): RulesPatch["setPieces"] {
  return mapped(setPieces, change);
}

/** No dungeon has it. */
function gone(row: SetPieceRow): SetPieceRow {
  return { ...row, zones: [] };
}

function withGround<Row extends SetPieceRow>(row: Row, ...placings: readonly Placing[]): Row {
  return { ...row, ground: [...(row.ground ?? []), ...placings] };
}

function lays({ ground = [] }: SetPieceRow, terrain: TileType): boolean {
  return ground.some(({ lay }) => lay === terrain);
}

function scattered(row: SetPieceRow, wants: NonNullable<Target["wants"]>): SetPieceRow {
  if (row.part !== "target") return row;
  const stand: Bounds = [3, 4];
  return { ...row, stand, apart: 3, wants: [...wants, ...(row.wants ?? [])] };
}

function everywhere({ features }: ZoneRow, terrain: TileType, without?: TileType): Feature[] {
  const others = features.filter((each) => each.terrain !== terrain && each.terrain !== without);
  return [...others, { terrain, chance: 1, size: [8, 13] }];
}

/** The keys are permanent ids: saves and scores store them. */
const ROWS = {
  "thin-floors": {
    name: "Thin Floors",
    brief: "cracks; one wedge",
    about: "Floor over a fight is cracked, and gives way under any weight. You have one wedge a floor.",
    concerns: "floors",
    patch: (rules) => ({
      numbers: { wedges: 1 },
      zones: dungeons(rules, (row) => ({ features: everywhere(row, Cracked) })),
      setPieces: parts(rules, (row) =>
        row.part === "target"
          ? withGround(row, { lay: Cracked, above: true, near: { mark: [1, 2] }, count: [0, 7] })
          : row,
      ),
    }),
  },
  "false-floors": {
    name: "False Floors",
    brief: "trapdoors everywhere",
    about: "Trapdoors lie over every fight. Whatever chases you across one joins those below.",
    concerns: "floors",
    patch: (rules) => ({
      setPieces: parts(rules, (row) =>
        row.part === "target"
          ? withGround(row, { lay: Trapdoor, above: true, near: { mark: [1, 3] }, count: [0, 3], apart: 2 })
          : row,
      ),
    }),
  },
  "rising-water": {
    name: "Rising Water",
    brief: "floods, and no oil",
    about: "The rooms are flooded and the oil is spoilt. Fire dies, and few can run from a crash.",
    concerns: "weather",
    patch: (rules) => ({
      kit: { shuns: [...rules.kit.shuns, "tallow", "oilskin"] },
      zones: dungeons(rules, (row) => {
        const { "oil cask": _, ...stores } = row.stores;
        return { features: everywhere(row, Water, Oil), stores: { ...stores, boulder: (stores.boulder ?? 0) + 2 } };
      }),
      setPieces: parts(rules, (row) => {
        if (row.part !== "target") return lays(row, Oil) || lays(row, Grass) ? gone(row) : row;
        if (row.lair) return row;
        // Those whom only fire or water would hurt have left.
        return row.best === "weight"
          ? withGround(row, { lay: Water, near: { mark: [0, 2] }, count: [0, 16] })
          : gone(row);
      }),
    }),
  },
  drought: {
    name: "Drought",
    brief: "dry grass, no pools",
    about: "The pools are gone, and dry grass grows in every room. It hides them, and one spark takes it all.",
    concerns: "weather",
    patch: (rules) => ({
      zones: dungeons(rules, (row) => ({
        features: everywhere(row, Grass, Water),
        stores: { ...row.stores, brazier: (row.stores.brazier ?? 0) + 1 },
      })),
      setPieces: parts(rules, (row) => {
        if (row.part !== "target") return lays(row, Water) || lays(row, Grass) ? gone(row) : row;
        if (!row.lair && lays(row, Water)) return gone(row);
        const overgrown = withGround(row, { lay: Grass, near: { mark: [0, 2] }, count: [0, 12] });
        return { ...overgrown, best: row.best === "water" ? "water" : "fire" };
      }),
    }),
  },
  "hard-frost": {
    name: "Hard Frost",
    brief: "prizes are in ice",
    about:
      "Most prizes are frozen in ice among their guards. Only fire frees one, and any weight beside it smashes it.",
    concerns: "weather",
    patch: (rules) => ({
      setPieces: parts(rules, (row) => {
        if (row.part !== "prize") return row;
        if (row.kept === IceBlock) return { ...row, zones: undefined };
        // It is left for a keeper's room that nothing can be dropped into.
        return row.kept === Floor ? { ...row, share: 0.001 } : gone(row);
      }),
    }),
  },
  "restless-dead": {
    name: "Restless Dead",
    brief: "the crushed get up",
    about: "Whatever a weight or a fall kills leaves bones, which get up again. Fire and steel are final.",
    concerns: "monsters",
    patch: ({ monsters: { sexton } }) => ({
      // One death leaves one heap of bones, in the Sexton's room too.
      monsters: {
        sexton: {
          ...sexton,
          watches: sexton.watches?.map((watch) => ({ ...watch, when: { ...watch.when, notCause: CRUSHING } })),
        },
      },
      reactions: [
        {
          on: "died",
          when: {
            who: "monster",
            cause: CRUSHING,
            notKind: ["skeleton", "bones", "casting"],
          },
          effects: [{ do: "summon", kind: "bones" }],
        },
      ],
    }),
  },
  famine: {
    name: "Famine",
    brief: "all run to bait",
    about: "They lie far apart, but all of them run to bait, even those that guard a seal.",
    concerns: "monsters",
    patch: (rules) => ({
      monsters: monsters(rules, ({ traits = [] }) => ({ traits: [...new Set([...traits, "hungry" as const])] })),
      zones: dungeons(rules, ({ stores }) => ({ stores: { ...stores, bait: 4 } })),
      setPieces: parts(rules, (row) => scattered(row, ["bait"])),
    }),
  },
  "idle-curiosity": {
    name: "Idle Curiosity",
    brief: "all come to a crash",
    about: "They lie far apart, and none runs from a crash: they come to look. Spend the first drop as a lure.",
    concerns: "monsters",
    patch: (rules) => ({
      monsters: monsters(rules, ({ answer = "scatters" }) => ({ answer: answer === "scatters" ? "gawks" : answer })),
      setPieces: parts(rules, (row) => scattered(row, [])),
    }),
  },
  "no-chains": {
    name: "No Chains",
    brief: "up by stairs only",
    about: "The chains have rusted away, and a rope will not hold. Every jump is for good, but for the stairs.",
    concerns: "ways",
    patch: (rules) => ({
      gear: {
        rope: {
          ...rules.gear.rope,
          about: "Swings you to a safe tile, over anything low.",
          effects: rules.gear.rope.effects.filter((effect) => effect.do !== "hang"),
        },
      },
      setPieces: parts(rules, (row) =>
        lays(row, Chain) || (row.part === "prize" && row.kept === "attic") ? gone(row) : row,
      ),
    }),
  },
  "rotten-timbers": {
    name: "Rotten Timbers",
    brief: "props hold up stone",
    about: "They sleep round props with stone on top, and there is a chain to each. Break one from below.",
    concerns: "ways",
    patch: (rules) => ({
      setPieces: parts(rules, (row, id) => {
        if (id === "rockfall") return gone(row);
        if (row.part !== "way") return row;
        // The others are left for the rooms in which no prop will stand.
        if (!lays(row, Prop)) return { ...row, share: 0.001 };
        const prop: Placing = { lay: Prop, near: { view: [1, 3], mark: [1, 2] }, as: "own" };
        const stone: Placing = { lay: Pillar, above: true, near: { own: [0, 1], mark: [1, 2] }, count: [1, 2] };
        return { ...row, ground: [...(row.ground ?? []).filter(({ lay }) => lay !== Prop), prop, stone] };
      }),
    }),
  },
} as const satisfies Record<string, OmenRow>;

export type OmenId = keyof typeof ROWS;
export const OMENS: Readonly<Record<OmenId, OmenRow>> = ROWS;
export const OMEN_IDS: readonly OmenId[] = idsOf(ROWS);

export function isOmenId(id: string): id is OmenId {
  return Object.hasOwn(ROWS, id);
}

export function underOmens(base: Ruleset, omens: readonly string[]): Ruleset {
  const known = omens.filter(isOmenId);
  return { ...known.reduce((rules, id) => patched(rules, OMENS[id].patch(rules)), base), omens: known };
}

/** A later release's omen is shown as it was written. */
export function omenName(id: string): string {
  return isOmenId(id) ? OMENS[id].name : id;
}

/** "Omen: Drought. The pools are gone..." for each. */
export function omenTexts(omens: readonly string[]): string[] {
  return omens.filter(isOmenId).map((id) => `Omen: ${OMENS[id].name}. ${OMENS[id].about}`);
}
