import { ZONES, type ZoneId } from "../../../content/zones";
import { counted } from "../../../data/english";
import type { FloorNotes } from "../../../game/atlas";
import type { PlayerView } from "../../../game/view";
import { zonePlanOf } from "../../../world/plan";
import { List, type ListItem } from "../../dialogs/list";
import type { Controls, Mode } from "../../mode";
import { type Span, type TextLine, tallied } from "../../text";
import { signText } from "../../words/entrances";
import { nameOf, shortName, the } from "../../words/names";
import { placeFacts } from "../../words/places";

function sealState(view: PlayerView, zone: ZoneId): Span {
  const { rules, plan, player, shut } = view;
  const loss = rules.zones[zone].sealTakes?.replace(/^its /, "");
  if (!loss) return [nameOf(rules.boss), "dim"];
  if (player.hero.seals.includes(zone)) return [`seal taken; ended ${loss}`, "good"];
  if (shut.includes(zone)) return ["shut", "dim"];
  const { keeper } = zonePlanOf(plan, zone) ?? {};
  return [`${keeper ? `${nameOf(keeper)}; ` : ""}ends ${loss}`, "dim"];
}

function leftBehind({ items, monsters, shrines, reliquaries, waiting }: FloorNotes): string[] {
  return [
    monsters.length > 0 && `Monsters: ${tallied(monsters.map(nameOf))}.`,
    items.length + shrines > 0 &&
      `Items: ${tallied([...items.map(nameOf), ...Array<string>(shrines).fill("shrine")])}.`,
    reliquaries > 0 && "A treasure chest is unopened.",
    waiting > 0 && `${counted(waiting, "thing")} waiting to land.`,
  ].filter((text) => text !== false);
}

function entryFor(controls: Controls, zone: ZoneId, notes: FloorNotes, depth: number): ListItem {
  const { view, theme } = controls;
  const outdoors = ZONES[zone].kind === "overworld";
  const isHere = view.zone === zone && view.depth === depth;
  const isOther = depth === 0 && view.plan.layers.some((layer) => layer[1]?.id === zone);
  const label = shortName(zone).padEnd(8);
  const name = outdoors
    ? ZONES[zone].name
    : `${isOther ? "or" : "  "} ${label}${theme.signs.rule.repeat(2)} ${depth + 1}`;
  const left = notes.monsters.length + notes.items.length + notes.shrines + notes.reliquaries + notes.waiting;
  const progress = notes.visited ? `${notes.explored}% seen`.padStart(9) : "unvisited";
  const places = notes.places.map((id) => view.rules.places[id]);
  const line: TextLine = [
    [name.padEnd(16), outdoors ? "title" : "plain"],
    [progress, "dim"],
    [(isHere ? " here" : left > 0 ? ` ${counted(left, "thing")}` : "").padEnd(11), isHere ? "notice" : "warning"],
    outdoors || depth > 0 ? [places.map(({ name }) => name).join(", "), "dim"] : sealState(view, zone),
  ];
  const seen = notes.visited ? `${notes.explored}% explored.` : "Not yet visited.";
  return {
    line,
    place: { zone, depth },
    detail: [
      [outdoors ? `${ZONES[zone].name}. ${ZONES[zone].about}` : signText(view, zone)],
      [[[seen, ...leftBehind(notes)].join(" "), "warning"]],
      ...places.map((row): TextLine => [`${row.name}. ${placeFacts(row, view.rules)}`]),
    ],
    choose:
      isHere || view.shut.includes(zone) ? undefined : () => controls.travel({ to: "place", place: { zone, depth } }),
  };
}

/** The whole descent, floor by floor. It draws no maps. */
export function atlas(controls: Controls): Mode {
  const { view } = controls;
  const entries = [...view.atlas()].flatMap(([zone, floors]) =>
    floors
      .slice(0, view.shut.includes(zone) ? 1 : undefined)
      .map((notes, depth) => entryFor(controls, zone, notes, depth)),
  );
  const title = `Atlas: seals ${view.player.hero.seals.length}/${view.rules.numbers.sealsNeeded}. Each ends one of ${the(view.rules.boss)}'s powers`;
  const first = entries.findIndex(({ place }) => place?.zone === view.zone && place.depth === view.depth);
  return new List(controls, { title, items: entries, first, does: "travel there", toggle: "atlas", wide: true });
}
