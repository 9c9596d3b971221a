import type { GearId, ItemId } from "../content/items";
import { idsOf, type Ruleset } from "../content/ruleset";
import type { Find } from "../content/zone-row";
import { cached } from "../data/cached";
import { Stream } from "../random/stream";

/** How far luck can move a thing up its queue, in uses. */
const LUCK = 1.5;

/** What a whole world has been given so far, so that nothing comes again by chance while something else has yet to. */
export class Deal {
  /** The parts of each site, joined. */
  readonly sites = new Set<string>();
  private readonly uses = new Map<string, number>();
  private readonly decks = new Map<Find, ItemId[]>();
  private readonly stream: Stream;
  /** Apart from the rest, since heroes find different things on the same floors. */
  private readonly finds: Stream;

  constructor(
    seed: string,
    attempt: string,
    private readonly rules: Ruleset,
  ) {
    this.stream = new Stream(seed, "deal", attempt);
    this.finds = new Stream(seed, "finds", attempt);
  }

  /** The least used first, with some luck. `handicap` counts as so many uses. */
  inTurn<T>(things: readonly T[], nameOf: (thing: T) => string, handicap?: (thing: T, uses: number) => number): T[] {
    const place = (thing: T): number => {
      const uses = this.uses.get(nameOf(thing)) ?? 0;
      return (handicap?.(thing, uses) ?? uses) + (LUCK * this.stream.between(0, 999)) / 1000;
    };
    return things
      .map((thing) => ({ thing, place: place(thing) }))
      .sort((a, b) => a.place - b.place)
      .map(({ thing }) => thing);
  }

  use(name: string): void {
    this.uses.set(name, (this.uses.get(name) ?? 0) + 1);
  }

  /** A weapon or tool is one that the hero did not start with. Draughts are dealt by name, since they decide runs. */
  find(wanted: Find): ItemId {
    if (wanted !== "weapons" && wanted !== "tools" && wanted !== "consumables") return wanted;
    const deck = cached(this.decks, wanted, () => []);
    if (deck.length === 0) deck.push(...this.finds.shuffled(this.stockOf(wanted)));
    return deck.pop() ?? "draught";
  }

  private stockOf(sort: "weapons" | "tools" | "consumables"): ItemId[] {
    const { weapons, gear, kit } = this.rules;
    if (sort === "weapons") return idsOf(weapons).filter((id) => id !== kit.weapon);
    const isFound = (id: GearId): boolean =>
      gear[id].charges === undefined
        ? sort === "consumables" && id !== "draught"
        : sort === "tools" && !gear[id].heroOnly && !kit.gear.includes(id);
    return idsOf(gear).filter(isFound);
  }
}
