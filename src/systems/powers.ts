import type { Condition } from "../content/effects";
import type { MonsterId } from "../content/monsters";
import type { Modifier, Power, Reaction, Stat, State, When } from "../content/powers";
import type { RelicId } from "../content/relics";
import type { Ruleset } from "../content/ruleset";
import { cached } from "../data/cached";
import { distance } from "../map/geometry";
import { type Creature, isMonster } from "./components";
import type { Consequence, Happening } from "./queue";
import { inOneRoom } from "./rooms";
import type { Stage } from "./stage";

/** Some powers' rows, by what they answer. Every event and every number asks, so they are sorted once. */
interface Index {
  readonly reactions: ReadonlyMap<string, readonly Reaction[]>;
  readonly modifiers: ReadonlyMap<Stat, readonly Modifier[]>;
}

/** What is at issue, besides the subject. */
interface Occasion {
  readonly cause?: string;
  readonly attack?: string;
  readonly condition?: Condition;
  readonly yours?: true;
}

const heroIndexes = new WeakMap<Ruleset, WeakMap<readonly RelicId[], Index>>();
const monsterIndexes = new WeakMap<Ruleset, Map<MonsterId, Index>>();
const watched = new WeakMap<Ruleset, ReadonlySet<string>>();

function indexOf(powers: readonly (Power | undefined)[]): Index {
  const reactions = powers.flatMap((power) => power?.reactions ?? []);
  const modifiers = powers.flatMap((power) => power?.modifiers ?? []);
  return { reactions: Map.groupBy(reactions, (row) => row.on), modifiers: Map.groupBy(modifiers, (row) => row.of) };
}

function named({ reactions, modifiers }: Power, attack: string): Power {
  return { modifiers, reactions: reactions?.map((reaction) => ({ attack, ...reaction })) };
}

/** The run's own powers, then the relics in the order taken. */
function heroIndex(rules: Ruleset, relics: readonly RelicId[]): Index {
  return cached(
    cached(heroIndexes, rules, () => new WeakMap()),
    relics,
    () => indexOf([...rules.powers, ...relics.map((id) => named(rules.relics[id], id))]),
  );
}

function monsterIndex(rules: Ruleset, kind: MonsterId): Index {
  return cached(
    cached(monsterIndexes, rules, () => new Map()),
    kind,
    () => {
      const row = rules.monsters[kind];
      const { onDeath, traits = [] } = row;
      const last = (["died", "vanished"] as const).flatMap((on): Reaction[] =>
        onDeath ? [{ on, to: onDeath.form, effects: onDeath.effects }] : [],
      );
      return indexOf([...traits.map((trait) => rules.traits[trait]), row, { reactions: last }]);
    },
  );
}

function isIn(stage: Stage, subject: Creature, state: State): boolean {
  switch (state) {
    case "asleep":
      return subject.mind?.awake === false;
    case "windingUp":
      return subject.windUp !== undefined;
    case "staggered":
      return (subject.conditions.staggered ?? subject.conditions.shaken) !== undefined;
    case "beside":
      return distance(subject.position, stage.player.position) === 1;
    case "backed":
      return stage
        .monsters()
        .some((other) => other !== subject && isIn(stage, other, "beside") && stage.isKnown(other));
    case "followed":
      return stage.noticed.some(
        (other) => other !== subject && stage.has(other) && distance(other.position, stage.player.position) <= 2,
      );
    case "unhurt":
      return subject.health.current === subject.health.max;
    case "halved":
      return subject.health.current > 0 && 2 * subject.health.current <= subject.health.max;
    case "carrying":
      return subject.hero?.load !== undefined;
    default:
      return subject.conditions[state] !== undefined;
  }
}

function holds(
  stage: Stage,
  when: When | undefined,
  subject: Creature,
  { cause, attack, condition, yours }: Occasion,
): boolean {
  if (!when) return true;
  const under = stage.map.typeAt(subject.position);
  return (
    (!when.who || (when.who === "player") === (subject === stage.player)) &&
    (!when.yours || yours === true) &&
    (!when.cause || (cause !== undefined && when.cause.includes(cause))) &&
    !(cause && when.notCause?.includes(cause)) &&
    (!when.condition || (condition !== undefined && when.condition.includes(condition))) &&
    (!when.attack || (attack !== undefined && when.attack.includes(attack))) &&
    !(subject.monster && when.notKind?.includes(subject.monster)) &&
    (!when.on || when.on.includes(under)) &&
    (!when.playerOn || when.playerOn.includes(stage.map.typeAt(stage.player.position))) &&
    (!when.keeper || (isMonster(subject) && stage.rowOf(subject).keeps !== undefined)) &&
    (!when.master || (isMonster(subject) && stage.rowOf(subject).boss === true)) &&
    !stage.player.hero.seals.some((seal) => seal === when.without) &&
    !when.notOn?.includes(under) &&
    (!when.playerIs || when.playerIs.some((state) => isIn(stage, stage.player, state))) &&
    (!when.is || when.is.some((state) => isIn(stage, subject, state)))
  );
}

function total(base: number, modifiers: readonly Modifier[]): number {
  let sum = base;
  for (const { add } of modifiers) {
    if (add === "none") return 0;
    sum += add;
  }
  return Math.max(0, sum);
}

/** A number, as the rows in force change it for a subject. */
export function modified(stage: Stage, stat: Stat, base: number, subject: Creature, occasion: Occasion = {}): number {
  const own = subject.monster && monsterIndex(stage.rules, subject.monster).modifiers.get(stat);
  const carried = heroIndex(stage.rules, stage.player.hero.relics).modifiers.get(stat);
  if (!own && !carried) return base;
  const rows = [...(own ?? []), ...(carried ?? [])];
  return total(
    base,
    rows.filter(({ when }) => holds(stage, when, subject, occasion)),
  );
}

/** One of the player's numbers with these relics, leaving out what depends on the moment. */
export function usually(rules: Ruleset, relics: readonly RelicId[], stat: Stat, base: number): number {
  const isConstant = ({ when: { who, ...rest } = {} }: Modifier): boolean =>
    who !== "monster" && Object.keys(rest).length === 0;
  return total(base, heroIndex(rules, relics).modifiers.get(stat)?.filter(isConstant) ?? []);
}

/** Whether the player can never be put in this condition. */
export function isProof(rules: Ruleset, relics: readonly RelicId[], against: Condition): boolean {
  const forbids = ({ add, when: { who, condition, ...rest } = {} }: Modifier): boolean =>
    add === "none" && who !== "monster" && condition?.includes(against) === true && Object.keys(rest).length === 0;
  return heroIndex(rules, relics).modifiers.get("affliction")?.some(forbids) === true;
}

/** What an event sets off: first by the subject's own rows, then by those that watch it, then by the player's. */
export function reactionsTo(stage: Stage, event: Happening, subject: Creature): Consequence[] {
  const { rules, floor, player } = stage;
  const found: Consequence[] = [];
  const gather = (reactions: readonly Reaction[] | undefined, owner: Creature): void => {
    for (const reaction of reactions ?? []) {
      if (reaction.on === event.type && holds(stage, reaction.when, subject, occasionOf(event)))
        found.push({ of: "reaction", reaction, subject, owner });
    }
  };
  if (subject.monster) gather(monsterIndex(rules, subject.monster).reactions.get(event.type), subject);
  if (subject.monster && watchedIn(rules).has(event.type)) {
    for (const other of stage.monsters()) {
      if (other !== subject && inOneRoom(floor, other.position, subject.position))
        gather(stage.rowOf(other).watches, other);
    }
  }
  // What happens out of sight sets off no relic and no rung, or it could change what a preview promised.
  const carried = heroIndex(rules, player.hero.relics).reactions.get(event.type);
  if (carried && stage.isKnown(subject)) gather(carried, player);
  return found;
}

function watchedIn(rules: Ruleset): ReadonlySet<string> {
  return cached(
    watched,
    rules,
    () => new Set(Object.values(rules.monsters).flatMap(({ watches = [] }) => watches.map(({ on }) => on))),
  );
}

function occasionOf(event: Happening): Occasion {
  return {
    cause: "cause" in event ? event.cause : "trap" in event ? event.trap : undefined,
    attack: "attack" in event ? event.attack : undefined,
    condition: "condition" in event ? event.condition : undefined,
    yours: "yours" in event ? event.yours : undefined,
  };
}

/** Lets the player's rows, and monsters' own, answer the end of a turn. */
export function runTurnEnd(stage: Stage): void {
  for (const subject of [stage.player, ...stage.monsters().filter((monster) => stage.rowOf(monster).reactions)]) {
    if (stage.has(subject)) stage.queue.add({ of: "event", event: { type: "turnEnded" }, subject });
  }
}
