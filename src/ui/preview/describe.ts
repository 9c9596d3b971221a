import { CONDITIONS, conditionName } from "../../content/effects";
import { isKeeperOrBoss } from "../../content/monster-row";
import { idsOf } from "../../content/ruleset";
import { SAFE_GROUND } from "../../content/terrain";
import { keepingLast } from "../../data/cached";
import { counted } from "../../data/english";
import { type Intent, intentOf } from "../../game/intent";
import { foreseen } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import {
  contains,
  directionTo,
  distance,
  grown,
  includes,
  type Point,
  pointsOf,
  same,
  thingAt,
} from "../../map/geometry";
import { HOLES, TileType } from "../../map/tile";
import { attacksOf, phaseOf } from "../../systems/boss";
import { type Creature, isMonster, type Monster } from "../../systems/components";
import { isHollow } from "../../systems/falling";
import { canClimb } from "../../systems/interact";
import { isProof } from "../../systems/powers";
import { roomAt } from "../../systems/rooms";
import { openWays } from "../../systems/ways";
import { zoneUnder } from "../../world/zone";
import { capitalised, type TextLine } from "../text";
import { leadsBack, signText } from "../words/entrances";
import { itemFacts, monsterFacts } from "../words/facts";
import { an, bearing, nameOf, zoneName } from "../words/names";
import { placeTextAt } from "../words/places";
import { bracedText } from "../words/reasons";
import { belowText, shadowText } from "./below";
import { blowsOf } from "./blows";
import { cordsInSight } from "./cords";
import { forecast } from "./forecast";
import { conditionsOf, intentText, restsOf } from "./intent";

const INTENT_GLOSSES: Readonly<Partial<Record<Intent["does"], string>>> = {
  guards: "It keeps its post until you are well inside its room.",
  foiled: "Something else will break its attack first, if you stay.",
  strays: "What it does turns on something that you cannot see.",
  holds: "It will not move this turn.",
  windsUp: "It will show an attack with ! before it lands.",
};

/** The game's own words, explained where they are met. */
export function glossOf(creature: Creature, intent?: Intent): string {
  const gloss =
    intent && ("damage" in intent && intent.damage > 0 ? "The number is its damage." : INTENT_GLOSSES[intent.does]);
  const conditions = idsOf(CONDITIONS).filter((name) => creature.conditions[name]);
  const glosses = conditions.map((name) =>
    name === "braced" && isMonster(creature)
      ? ` Braced: ${bracedText(creature)}.`
      : ` ${capitalised(conditionName(name))}: ${CONDITIONS[name].about}`,
  );
  return (gloss ? ` (${gloss})` : "") + glosses.join("");
}

function describeMonster(view: PlayerView, monster: Monster): TextLine[] {
  const { name, colour, about } = view.rules.monsters[monster.monster];
  const { health, mind, position } = monster;
  const facing = view.rules.monsters[monster.monster].traits?.includes("shield") && `facing ${mind.facing}`;
  const state = [bearing(view.player.position, position), facing, conditionsOf(monster)].filter(Boolean).join(", ");
  const intent = intentOf(view, monster);
  const { seals } = view.player.hero;
  // Once it is awake, the rows are better spent on its attacks than on its answer to a crash.
  const facts = monsterFacts(
    monster.monster,
    view.rules,
    attacksOf(monster, seals, view.rules),
    seals,
    !mind.awake,
    phaseOf(monster),
  );
  return [
    [
      [`${capitalised(name)} ${health.current}/${health.max}`, colour],
      `, ${state}: `,
      intentText(view, monster, intent),
      ".",
      ...restsOf(view, monster).map((rest) => ` It ${rest}.`),
      [glossOf(monster, intent), "dim"],
    ],
    [facts.join(" "), [` ${about}`, "dim"]],
  ];
}

/** The bare ground just outside the room of a keeper or master in sight, where no door shows that the room ends. */
export const bordersOf = keepingLast(({ monsters, floor, map, rules }: PlayerView): Point[] =>
  monsters.flatMap(({ monster, position }) => {
    const room = isKeeperOrBoss(rules.monsters[monster]) && roomAt(floor, position);
    return room ? pointsOf(grown(room, 1)).filter((tile) => !contains(room, tile) && map.is(tile, SAFE_GROUND)) : [];
  }),
);

function describeGround(view: PlayerView, at: Point, explains: boolean): TextLine {
  const { name, about: usual, onEnter = [] } = view.rules.terrain[view.map.typeAt(at)];
  const isHarmless =
    onEnter.length > 0 &&
    onEnter.every(
      (effect) => effect.do === "afflict" && isProof(view.rules, view.player.hero.relics, effect.condition),
    );
  const about = isHarmless ? `It does nothing to you. ${usual}` : usual;
  const mark = [...openWays(view.floor), ...view.floor.signs].find((each) => same(each, at));
  const leads = mark && (leadsBack(view, mark) ? `It leads to ${zoneName(mark.zone)}.` : signText(view, mark.zone));
  const climb = canClimb(view, at) ? " A hole is overhead: Enter here climbs through it." : "";
  const under = isHollow(view, at) && zoneUnder(view.floor, at);
  const over = under ? ` It lies over ${zoneName(under)}.` : "";
  const memory = view.map.typeAt(at) === TileType.Unknown || view.sight.has(at) ? "" : " (remembered)";
  return [
    [capitalised(name), "title"],
    `${memory}, ${bearing(view.player.position, at)}.${explains ? ` ${leads ?? placeTextAt(view, at) ?? about}` : ""}${climb}${over}`,
  ];
}

/** What is on a tile, with its numbers, and what moving onto it would do. */
export function describe(view: PlayerView, at: Point): TextLine[] {
  const { player } = view;
  const monster = thingAt(view.monsters, at);
  const bomb = thingAt(view.bombs, at);
  const item = view.floor.sightings.find((seen) => seen.sort === "item" && same(seen, at));
  const marks = view.marks.filter((mark) => same(mark, at));
  const lines: TextLine[] = [];
  if (same(player.position, at)) {
    lines.push([
      ["You", "title"],
      `, ${[`${player.health.current}/${player.health.max}`, conditionsOf(player)].filter(Boolean).join(", ")}.`,
      [glossOf(player), "dim"],
    ]);
  }
  if (marks.length > 0) {
    const damage = marks.reduce((sum, mark) => sum + mark.damage, 0);
    const turns = Math.min(...marks.map((mark) => mark.turns));
    lines.push([
      [`Marked: ${damage > 0 ? `${damage} damage` : "an attack"} lands here in ${counted(turns, "turn")}.`, "bad"],
    ]);
  }
  if (monster) lines.unshift(...describeMonster(view, monster));
  if (bomb)
    lines.push([
      ["A lit bomb", "orange"],
      `: it goes off in ${counted(bomb.bomb.turns, "turn")}. A shove skids it away.`,
    ]);
  const towed = view.rigging.find(({ held, position }) => held === "towed" && same(position, at));
  if (towed) lines.push([[capitalised(towed.weight), "title"], ", which you are dragging."]);
  for (const cord of cordsInSight(view).filter(({ tiles }) => includes(tiles, at)))
    lines.push([
      [`Under ${an(`hanging ${nameOf(cord.load)}`)}`, "below"],
      ": it comes down here when its cord is pulled.",
    ]);
  if (includes(bordersOf(view), at))
    lines.push([["Just outside its room", "orange"], ": what guards the room can be fought only inside."]);
  const far = thingAt(view.farCords ?? [], at);
  if (far) lines.push([[`Hanging ${nameOf(far.weight)}`, "below"], ": its cord can be pulled from in that room."]);
  const terrain = view.rules.terrain[view.map.typeAt(at)];
  if (item?.sort === "item" && terrain.casket)
    return [
      ...lines,
      [
        [`${capitalised(terrain.name)} holding ${an(nameOf(item.kind))}`, "title"],
        `, ${bearing(player.position, at)}. ${terrain.about}`,
      ],
      [[itemFacts(item.kind, view.rules), "dim"]],
    ];
  if (item?.sort === "item")
    lines.push([[capitalised(nameOf(item.kind)), "title"], `. ${itemFacts(item.kind, view.rules)}`]);
  const isHole = view.map.is(at, HOLES);
  const below = (!isHole && !monster && shadowText(view, at)) || belowText(view, at);
  // What is under a hole matters more than what a hole is, and the two would not fit.
  const ground = describeGround(view, at, below === undefined || !(isHole || view.map.typeAt(at) === TileType.Floor));
  if (!monster || view.map.typeAt(at) !== TileType.Floor)
    lines.push(below ? [...ground, [" Below: ", "key"], below] : ground);
  if (!monster && distance(player.position, at) === 1 && !view.map.tileAt(at).walkable) {
    const shove = { type: "shove", direction: directionTo(player.position, at) } as const;
    if (foreseen(view, shove).ok) lines.push([["Shove: ", "key"], ...forecast(view, shove)]);
  }
  const blow = monster && blowsOf(view).some((each) => each.monster === monster);
  if (blow || (distance(player.position, at) === 1 && !monster && view.map.tileAt(at).walkable)) {
    const move = forecast(view, { type: "move", direction: directionTo(player.position, at) });
    lines.splice(1, 0, [[monster ? "Strike: " : "Step: ", "key"], ...move]);
  }
  return lines;
}
