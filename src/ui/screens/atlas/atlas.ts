import { dungeonsIn, ZONES, type ZoneId, zonesOfKind } from "../../../content/zones";
import { counted } from "../../../data/english";
import type { FloorNotes } from "../../../game/atlas";
import type { PlayerView } from "../../../game/view";
import { List, type ListItem } from "../../dialogs/list";
import type { Controls, Mode } from "../../mode";
import { type Span, type TextLine, tallied } from "../../text";
import { signText } from "../../words/entrances";
import { dangerName, nameOf, shortName, the } from "../../words/names";
import { placeFacts } from "../../words/places";

function sealState(view: PlayerView, zone: ZoneId): Span {
  const { seals } = view.player.hero;
  const { kind, sealTakes } = view.rules.zones[zone];
  const shortLoss = sealTakes?.replace(/^its /, "");
  const isOpen = seals.length >= view.rules.numbers.sealsNeeded;
  if (kind === "boss")
    return isOpen
      ? ["gate open", "good"]
      : [`gate shut: ${seals.length}/${view.rules.numbers.sealsNeeded} seals`, "dim"];
  if (seals.includes(zone)) return [`seal taken; ended ${shortLoss}`, "good"];
  return [isOpen ? "altar dark" : `${dangerName(view, zone)} danger; ends ${shortLoss}`, "dim"];
}

function leftBehind({ items, monsters, shrines, reliquaries, waiting }: FloorNotes): string[] {
  return [
    monsters.length > 0 && `Monsters: ${tallied(monsters.map(nameOf))}.`,
    items.length + shrines > 0 &&
      `Items: ${tallied([...items.map(nameOf), ...Array<string>(shrines).fill("shrine")])}.`,
    reliquaries > 0 && "A reliquary is unopened.",
    waiting > 0 && `${counted(waiting, "thing")} waiting to land.`,
  ].filter((text) => text !== false);
}

function entryFor(controls: Controls, zone: ZoneId, notes: FloorNotes, depth: number): ListItem {
  const { view, theme } = controls;
  const outdoors = ZONES[zone].kind === "overworld";
  const isHere = view.zone === zone && view.depth === depth;
  const label = shortName(zone).padEnd(8);
  const name = outdoors ? ZONES[zone].name : `  ${label}${theme.signs.rule.repeat(2)} ${depth + 1}`;
  const left = notes.monsters.length + notes.items.length + notes.shrines + notes.reliquaries + notes.waiting;
  const progress = notes.visited ? `${notes.explored}% seen`.padStart(9) : "unvisited";
  const places = notes.places.map((id) => view.rules.places[id]);
  const line: TextLine = [
    [name.padEnd(16), outdoors ? "title" : "plain"],
    [progress, "dim"],
    [(isHere ? " here" : left > 0 ? ` ${counted(left, "thing")}` : "").padEnd(11), isHere ? "notice" : "warning"],
    outdoors ? [places.map(({ name }) => name).join(", "), "dim"] : depth > 0 ? "" : sealState(view, zone),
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
    choose: isHere ? undefined : () => controls.travel({ to: "place", place: { zone, depth } }),
  };
}

/** Every zone, with each dungeon as a cutaway of its floors. It draws no maps. */
export function atlas(controls: Controls): Mode {
  const { view } = controls;
  const known = view.atlas();
  const zones = zonesOfKind("overworld").flatMap((id) => [id, ...dungeonsIn(id)]);
  const entries = zones.flatMap((zone) =>
    (known.get(zone) ?? []).map((notes, depth) => entryFor(controls, zone, notes, depth)),
  );
  const title = `Atlas: seals ${view.player.hero.seals.length}/${view.rules.numbers.sealsNeeded}. Each ends one of ${the(view.rules.boss)}'s powers`;
  const first = entries.findIndex((entry) => !entry.choose);
  return new List(controls, { title, items: entries, first, does: "travel there", toggle: "atlas", wide: true });
}
