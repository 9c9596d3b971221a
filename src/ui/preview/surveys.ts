import { LOAD_TERRAINS } from "../../content/loads";
import { TERRAIN } from "../../content/terrain";
import { counted } from "../../data/english";
import { lookBelow, type Shadow, shadowsBelow } from "../../game/across";
import { knownPlaces } from "../../game/places";
import { castText } from "../../game/rules";
import type { PlayerView } from "../../game/view";
import { cheapest, DIRECTIONS, includes, type Point, same, squaredDistance, thingAt, toward } from "../../map/geometry";
import { HOLES, TileType } from "../../map/tile";
import type { Monster } from "../../systems/components";
import { joined } from "../../systems/spills";
import { capitalised, tallied } from "../text";
import { an, bearing, goalText, nameOf, placeName, slotName, zoneName } from "../words/names";
import { placeText } from "../words/places";
import { roomText, shadowName } from "./below";
import { cordsInSight, cordTexts } from "./cords";
import { outlookOf, plightOf, restsOf } from "./intent";
import { type Cost, moveCostsOf, stayingCost } from "./move-costs";

const EXITS = [
  TileType.StairsDown,
  TileType.StairsUp,
  TileType.Exit,
  TileType.Entrance,
  TileType.Gate,
  TileType.Trail,
  TileType.Altar,
  TileType.ClaimedAltar,
  TileType.DarkAltar,
  TileType.Threshold,
  TileType.ChainFoot,
  TileType.BoltedGate,
];
const FIXTURES = [
  TileType.Shrine,
  TileType.Reliquary,
  TileType.Sluice,
  ...LOAD_TERRAINS,
  TileType.Trapdoor,
  TileType.Prop,
];

function nearestFirst<T extends Point>(view: PlayerView, points: readonly T[]): T[] {
  const { position } = view.player;
  return points.toSorted((a, b) => squaredDistance(a, position) - squaredDistance(b, position));
}

function itemsSeen(view: PlayerView): (Point & { readonly name: string })[] {
  const items = view.floor.sightings.flatMap((seen) => {
    if (seen.sort !== "item") return [];
    const { casket, name } = TERRAIN[view.map.typeAt(seen)];
    return { ...seen, name: casket ? `${name} holding ${an(nameOf(seen.kind))}` : nameOf(seen.kind) };
  });
  const fixtures = view.map.find(...FIXTURES).map((at) => ({ ...at, name: TERRAIN[view.map.typeAt(at)].name }));
  return nearestFirst(view, [...items, ...fixtures]);
}

/** The monsters, prizes and cords that show through from the floor below. */
function shadowsSeen(view: PlayerView): (Point & { readonly shadow: Shadow })[] {
  return nearestFirst(
    view,
    shadowsBelow(view).flatMap((shadow) => (shadow.of === "ground" ? [] : { ...shadow.at, shadow })),
  );
}

export function holeName({ rules, map }: PlayerView, hole: Point): string {
  return capitalised(rules.terrain[map.typeAt(hole)].name);
}

/** The nearest tile of each opening in the floor, however wide it is, and every chain. */
function openings(view: PlayerView): Point[] {
  const holes = nearestFirst(view, view.map.find(TileType.Hole, TileType.Chain));
  const covered: Point[] = [];
  return holes.filter((hole) => {
    if (includes(covered, hole)) return view.map.typeAt(hole) === TileType.Chain;
    covered.push(...joined([hole], (tile) => view.map.is(tile, HOLES)));
    return true;
  });
}

/** What a cursor can jump between: monsters, then things to take and holes, then ways on. */
export function pointsOfInterest(view: PlayerView): Point[] {
  const bodies = [...moveCostsOf(view).nearestFirst, ...view.bombs].map((body) => body.position);
  const offers = nearestFirst(view, view.map.find(TileType.Wayside));
  const all = [
    ...bodies,
    ...nearestFirst(view, [...itemsSeen(view), ...openings(view)]),
    ...cordsInSight(view).map(({ at }) => at),
    ...offers,
    ...nearestFirst(view, view.map.find(...EXITS, TileType.Sign)),
    ...shadowsSeen(view).map(({ x, y }) => ({ x, y })),
  ];
  return all.filter((point, index) => all.findIndex((other) => same(other, point)) === index);
}

export function threatText(view: PlayerView, monster: Monster): string {
  const { current, max } = monster.health;
  const where = bearing(view.player.position, monster.position);
  return `${capitalised(nameOf(monster.monster))} ${current}/${max}, ${where}, ${[outlookOf(view, monster)[0], ...restsOf(view, monster)].join("; ")}.`;
}

/** What staying would cost, and the best step and the best blow. Nothing if staying is safe. */
export function dangerText(view: PlayerView): string | undefined {
  const [{ moves }, stay] = [moveCostsOf(view), stayingCost(view)];
  if (stay.damage === 0 && !stay.marked) return undefined;
  const result = (cost: Cost): string =>
    cost.dies
      ? `you ${cost.unsure ? "may " : ""}die`
      : `${cost.unsure ? "probably " : ""}take ${cost.damage}${cost.marked ? " on a marked tile" : ""}`;
  const best = (verb: string, strikes: boolean): string[] => {
    const choices = DIRECTIONS.flatMap((way) =>
      moves[way]?.strikes === strikes && !moves[way].blocked ? { way, ...moves[way] } : [],
    );
    const least = cheapest(choices, (choice) => 2 * choice.damage + Number(choice.marked));
    const ways = choices.filter((choice) => least && result(choice) === result(least)).map((choice) => choice.way);
    return least ? [`${verb} ${ways.join(", ")}: ${result(least)}.`] : [];
  };
  return [`Stay: ${result(stay)}.`, ...best("Step", false), ...best("Strike", true)].join(" ");
}

export function bombTexts(view: PlayerView): string[] {
  return view.bombs.map(
    ({ position, bomb }) => `Bomb, ${bearing(view.player.position, position)}, blows in ${bomb.turns}.`,
  );
}

function orElse(texts: readonly string[], none: string): readonly string[] {
  return texts.length > 0 ? texts : [none];
}

/** The lists, by direction and distance, that stand in for the map when it cannot be seen. */
export const SURVEYS = {
  listThreats(view: PlayerView): readonly string[] {
    const monsters = moveCostsOf(view).nearestFirst.map((monster) => threatText(view, monster));
    return orElse(
      [...monsters, ...bombTexts(view), ...cordTexts(view), ...[dangerText(view) ?? []].flat()],
      "No threats in sight.",
    );
  },
  listExits(view: PlayerView): readonly string[] {
    const exits = nearestFirst(view, view.map.find(...EXITS)).map((at) => {
      const way = view.floor.ways.find((each) => same(each, at));
      const name = capitalised(TERRAIN[view.map.typeAt(at)].name);
      return `${name}${way ? ` to ${zoneName(way.zone)}` : ""}, ${bearing(view.player.position, at)}.`;
    });
    const holes = openings(view).map((at) => {
      const below = lookBelow(view, at);
      return `${holeName(view, at)}, ${bearing(view.player.position, at)}.${below ? ` ${roomText(below, view.rules)}.` : ""}`;
    });
    return orElse([...exits, ...holes], "No exits found yet.");
  },
  listItems(view: PlayerView): readonly string[] {
    const items = itemsSeen(view).map((item) => `${capitalised(item.name)}, ${bearing(view.player.position, item)}.`);
    const offers = knownPlaces(view).map((place) => placeText(view, place));
    const below = shadowsSeen(view).map(
      ({ shadow }) => `${shadowName(shadow, view.rules)}, ${bearing(view.player.position, shadow.at)}`,
    );
    return orElse(
      [...items, ...offers, ...(below.length > 0 ? [`Below: ${below.join("; ")}.`] : [])],
      "No items seen on this floor.",
    );
  },
  status(view: PlayerView): readonly string[] {
    const { health, hero } = view.player;
    const kit = [
      view.rules.weapons[hero.weapon].name,
      ...(hero.load ? [`${nameOf(hero.load)} in hand`] : []),
      ...hero.pack.map(slotName),
      counted(hero.wedges, "wedge"),
      ...hero.relics.map((relic) => view.rules.relics[relic].name),
    ];
    const sent = tallied(view.falling.map((thing) => nameOf(thing.kind)));
    return [
      `HP ${health.current}/${health.max}${plightOf(view) && `, ${plightOf(view)}`}. ${view.rules.goal ? goalText(view.rules.goal) : `Seals ${hero.seals.length}/${view.rules.numbers.sealsNeeded}`}.`,
      `${capitalised(placeName(view.zone, view.depth))}, turn ${view.turn}, seed ${view.seed}.${sent && ` Waiting below: ${sent}.`}`,
      `${castText(view)}. You carry: ${kit.join("; ")}.`,
    ];
  },
  surroundings(view: PlayerView): readonly string[] {
    const { position } = view.player;
    const what = (at: Point): string => {
      const monster = thingAt(view.monsters, at);
      const name = monster ? nameOf(monster.monster) : TERRAIN[view.map.typeAt(at)].name;
      return includes(view.marks, at) ? `marked ${name}` : name;
    };
    const sides = Map.groupBy(DIRECTIONS, (direction) => what(toward(position, direction)));
    return [
      `Here: ${what(position)}. ${[...sides].map(([name, ways]) => `${capitalised(name)}: ${ways.join(", ")}.`).join(" ")}`,
    ];
  },
} as const;
