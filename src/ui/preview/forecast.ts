import { conditionName } from "../../content/effects";
import { idsOf } from "../../content/ruleset";
import { counted } from "../../data/english";
import { forecastDrop, lookBelow } from "../../game/across";
import type { Command } from "../../game/command";
import type { Prediction } from "../../game/predict";
import { foreseen } from "../../game/predict";
import type { PlayerView } from "../../game/view";
import { type Point, same } from "../../map/geometry";
import type { Bomb } from "../../systems/components";
import type { Snag } from "../../systems/events";
import { capitalised, clauses, type TextLine, tallied } from "../text";
import { bearing, nameOf, the } from "../words/names";
import { refusalText } from "../words/reasons";
import { dropText } from "./below";
import { fatesOf, fatesText, groundwork, harmsOf } from "./fates";
import { relicsText } from "./relics";

/** The bombs that a command would leave lit. */
export function bombsLit(view: PlayerView, { after }: Prediction): Bomb[] {
  return after.bombs.filter(({ id }) => !view.bombs.some((bomb) => bomb.id === id));
}

/** Where the player's own action takes them. */
export function landingsOf({ own }: Prediction): Point[] {
  return own.flatMap((event) =>
    event.type === "moved" && event.who.kind === "player" && !same(event.from, event.to) ? event.to : [],
  );
}

function snagText({ rules }: PlayerView, snag: Snag): string {
  switch (snag.on) {
    case "weight":
      return "it is too heavy to drag";
    case "room":
      return "it cannot be dragged out of its room";
    case "dark":
      return "it cannot be dragged over ground that you have not seen";
    case "body":
      return `it cannot be dragged past ${snag.kind === "lit bomb" ? "a lit bomb" : the(snag.kind)}`;
    case "terrain":
      return `it cannot be dragged past the ${rules.terrain[snag.terrain].name}`;
  }
}

/** What the player's own action does. */
function deeds(view: PlayerView, command: Command, prediction: Prediction): string[] {
  const { own, after, unsure } = prediction;
  const fates = fatesOf(own, view.rules);
  for (const { who, words } of fates) {
    const isBack = after.monsters.some(({ id, position }) => id === who.id && same(position, who.at));
    const hasMoved = own.some((event) => event.type === "moved" && event.who.id === who.id);
    if (!hasMoved) for (const word of ["is dragged in", "is lured"]) words.delete(word);
    if (isBack && hasMoved && !unsure && words.delete("is pushed")) words.add("is pushed but steps back up");
  }
  const thrown = command.type === "use" && own.some(({ type }) => type === "used") && command.target;
  const slot = thrown ? view.player.hero.pack[command.slot] : undefined;
  const effects = slot ? view.rules.gear[slot.kind].effects.map((effect) => effect.do) : [];
  const bombs = (effects.includes("bomb") ? bombsLit(view, prediction).slice(0, 1) : []).map(
    ({ position, bomb }) =>
      `the bomb ${thrown && same(thrown, position) ? "lands" : "bounces off, lands"} ${bearing(view.player.position, position)}, and goes off in ${counted(bomb.turns, "turn")}`,
  );
  const snags = own.flatMap((event) => (event.type === "snagged" ? snagText(view, event.snag) : []));
  if (thrown && own.every(({ type }) => type === "used" || type === "pulled")) return ["it does nothing"];
  const vaults = thrown ? landingsOf(prediction).filter((tile) => !same(tile, thrown)) : [];
  return [
    ...vaults.map((tile) => `you land ${bearing(view.player.position, tile)}`),
    ...fatesText(fates),
    ...snags,
    ...bombs,
    ...(own.some(({ type }) => type === "slumped") ? ["no gap opens, since it would block the way"] : []),
    ...groundwork(own, view.rules),
    ...harmsOf(own, view.rules),
    ...own.flatMap((event) => (event.type === "recharged" ? `your ${nameOf(event.item)} recharges` : [])),
  ];
}

/** What follows in the same turn, by the monsters' doing or of itself. */
function sequel({ rules }: PlayerView, { events, own }: Prediction): string[] {
  const later = events.slice(own.length);
  return [...harmsOf(later, rules), ...fatesText(fatesOf(later, rules), rules)];
}

/** Who would answer a note that is played down a hole. */
function gatheringText({ own, after }: Prediction): string | undefined {
  const [hole] = own.flatMap((event) => (event.type === "fell" && event.who.kind === "note" ? event.who.at : []));
  const cells = hole && lookBelow(after, hole)?.cells;
  const middle = cells?.[4]?.monster;
  if (!cells || !middle) return undefined;
  const others = cells.flatMap(({ monster }) => (monster && monster !== middle ? nameOf(monster.kind) : []));
  return `${nameOf(middle.kind)} stands right beneath${others.length > 0 ? `, and round it ${tallied(others)}` : ""}`;
}

/** The conditions that the player would gain, or have for longer. */
export function afflictionsOf({ player }: PlayerView, { after }: Prediction): string[] {
  return idsOf(after.player.conditions).flatMap((id) => {
    const turns = after.player.conditions[id] ?? 0;
    return turns >= (player.conditions[id] ?? 0) ? `${conditionName(id)} for ${counted(turns, "turn")}` : [];
  });
}

function costText(view: PlayerView, prediction: Prediction): string {
  const { damage, dies, wins, unsure, events } = prediction;
  if (wins) return "You WIN.";
  if (dies) return unsure ? "You may DIE." : "You DIE.";
  const healed = events.reduce(
    (sum, event) => sum + (event.type === "healed" && event.who.kind === "player" ? event.amount : 0),
    0,
  );
  const lasting = afflictionsOf(view, prediction);
  return [
    `You ${unsure ? "probably " : ""}${healed > 0 ? `heal ${healed} and ` : ""}take ${damage > 0 ? damage : "no damage"}.`,
    ...(lasting.length > 0 ? [`You are left ${lasting.join(" and ")}.`] : []),
  ].join(" ");
}

/** What a command would do, then what would follow, then what the turn would cost; or why it cannot be done. */
export function forecast(view: PlayerView, command: Command): TextLine {
  const result = foreseen(view, command);
  if (!result.ok) return [[refusalText(view, command, result.refusal), "dim"]];
  const [done, then] = [deeds(view, command, result), sequel(view, result)].map(clauses);
  const drop = forecastDrop(view, result.after);
  const below: TextLine = drop
    ? [["Below: ", "key"], `${(drop.things.length === 1 && gatheringText(result)) || dropText(drop, view)}. `]
    : [];
  const relics = relicsText(view, command);
  const isOwnDrop = result.own.some(({ type }) => type === "fell" || type === "pegged");
  return [
    done ? `${capitalised(done)}. ` : "",
    [result.unsure ? "You cannot see how that ends. " : "", "warning"],
    ...(isOwnDrop ? below : []),
    [then ? `Then ${then}. ` : "", "dim"],
    ...(isOwnDrop ? [] : below),
    [relics ? `${relics} ` : "", "magenta"],
    [costText(view, result), result.damage > 0 && !result.wins ? "bad" : "good"],
  ];
}
