// Each of these compares what the player was told with what then happened, and gives the first difference.

import type { Command } from "../../src/game/command";
import { Game } from "../../src/game/game";
import { intentOf } from "../../src/game/intent";
import { predict } from "../../src/game/predict";
import type { PlayerView } from "../../src/game/view";
import { same } from "../../src/map/geometry";
import { HOLES } from "../../src/map/tile";
import { type GameEvent, harmTo } from "../../src/systems/events";
import { moveCostsOf } from "../../src/ui/preview/move-costs";

/** No forecast speaks of these. Any other event, of a type that is new or old, has to be foreseen. */
const UNSPOKEN = ["heard", "woke", "struck", "shutIn", "lifted", "read", "rose"];

/** What is out of sight may refuse a command that was forecast, which costs nothing. */
const UNSEEN_REFUSALS = ["blocked", "guarded", "wedged", "watched"];

/** One event as a line that is the same in a forecast and in the game; nothing if it is about what was not shown. */
function lineOf(event: GameEvent, view: PlayerView, firstNewId: number, isOwn: boolean, strays): string[] {
  if (UNSPOKEN.includes(event.type)) return [];
  // Fire and slime may creep in from the dark, and do no harm in the turn that they come.
  if (event.type === "reshaped")
    return view.sight.has(event.at) && (isOwn || HOLES[event.to]) ? [JSON.stringify(event)] : [];
  if (event.type === "slumped" && !isOwn) return [];
  if (!("who" in event)) return [JSON.stringify(event)];
  const { who, from, ...rest } = event;
  const isShown = [view.player, ...view.monsters, ...view.items, ...view.bombs].some(({ id }) => id === who.id);
  if (!isShown && !(who.id >= firstNewId && view.sight.has(who.at))) return [];
  const isPlaced = isOwn || !strays.some((id) => (isShown ? id === who.id : id >= firstNewId));
  if (!isPlaced && (event.type === "moved" || event.type === "woundUp")) return [];
  return [JSON.stringify({ who: `${who.kind} ${isShown ? who.id : "new"}`, ...(isPlaced && { at: who.at }), ...rest })];
}

/** What a monster out of sight may add once the turn is over, since that alters nothing that was forecast. */
const isAfterword = (line: string) => /"type":"(summoned|healed)"/.test(line) && !line.includes('"who":"player');

/** One that was out of sight may also walk on to a trapdoor. All that was forecast must have happened by then. */
function untilStrangerFalls(events: readonly GameEvent[], view: PlayerView, firstNewId: number): readonly GameEvent[] {
  const isStranger = ({ id, kind }) => kind in view.rules.monsters && !view.monsters.some((each) => each.id === id);
  const fall = events.find(({ type, who }) => type === "fell" && who.id < firstNewId && isStranger(who));
  const opening = fall ? events.findIndex(({ type, at }) => type === "reshaped" && same(at, fall.who.at)) : -1;
  return opening < 0 ? events : events.slice(0, opening);
}

/** Plays a command on a branch of the game. "unsure" if the forecast said that it could not know. */
export function forecastFault(game: Game, command: Command): string | undefined {
  const [view, branch] = [game.view(), new Game(game)];
  const told = predict(view, command);
  const result = branch.step(command);
  if (told.ok && told.unsure) return "unsure";
  if (UNSEEN_REFUSALS.includes(result.refusal)) return undefined;
  if (!told.ok || !result.ok)
    return told.refusal === result.refusal ? undefined : `told ${told.refusal ?? "ok"}, was ${result.refusal ?? "ok"}`;

  const arrival = result.events.findIndex(({ type }) => type === "arrived");
  const here = arrival < 0 ? result.events : result.events.slice(0, arrival);
  const linesOf = (events: readonly GameEvent[], isOwn: boolean) =>
    events.flatMap((event) => lineOf(event, view, game.world.nextId, isOwn, told.strays));
  const own = linesOf(told.own, true);
  const realOwn = linesOf(here, true).slice(0, own.length);
  const [all, real] = [linesOf(told.events, false), linesOf(untilStrangerFalls(here, view, game.world.nextId), false)];
  while (real.length > all.length && isAfterword(real.at(-1))) real.pop();
  for (const [said, was] of [
    [own, realOwn],
    [all, real],
  ]) {
    const at = [...said, undefined].findIndex((line, index) => line !== was[index]);
    if (at >= 0) return `told ${said[at]}, was ${was[at]}`;
  }

  const { player, outcome } = branch.view();
  if (told.arrival && !told.arrival.mayDiffer && !outcome) {
    const staying = harmTo(player, branch.step({ type: "wait" }).events);
    if (told.arrival.mayCostMore ? staying < told.arrival.staying : staying !== told.arrival.staying)
      return `told that standing below costs ${told.arrival.staying}, was ${staying}`;
  }
  const standing = ({ health, conditions, position, hero }) => [health, conditions, position, hero.pack];
  const said = [told.damage, told.dies, arrival < 0 && [told.wins, standing(told.after.player)]];
  const was = [
    harmTo(player, result.events),
    outcome?.result === "died",
    arrival < 0 && [outcome?.result === "won", standing(player)],
  ];
  return Bun.deepEquals(said, was) ? undefined : `told ${JSON.stringify(said)}, was ${JSON.stringify(was)}`;
}

/** The sidebar's words for each monster, and its cost of staying, against a turn of waiting. */
export function sidebarFault(game: Game, met: Set<string>): string | undefined {
  const [view, branch] = [game.view(), new Game(game)];
  const { staying, waiting } = moveCostsOf(view);
  const { events } = branch.step({ type: "wait" });
  const harm = harmTo(view.player, events);
  if (!waiting?.unsure && staying !== harm) return `staying was said to cost ${staying}, and cost ${harm}`;
  if (branch.run.outcome) return undefined;
  for (const monster of view.monsters) {
    const intent = intentOf(view, monster);
    const now = branch.world.all().find(({ id, falling }) => id === monster.id && !falling);
    const did = (type: string) =>
      events.some((event) => event.type === type && (event.who?.id ?? event.by) === monster.id);
    const dealt = (attack?: string) =>
      harmTo(
        view.player,
        events.filter((event) => event.by === monster.id && event.attack === attack),
      );
    const walks = events.some(
      ({ type, who, forced, from, to }) => type === "moved" && who.id === monster.id && !forced && !same(from, to),
    );
    const isQuiet = !did("bit") && !did("woundUp") && !did("struck");
    const holds = {
      attacks: () =>
        intent.turns > 1
          ? now?.windUp?.turns === intent.turns - 1
          : did("struck") && [0, intent.damage].includes(dealt(intent.attack.id)),
      bites: () => did("bit") && dealt() === intent.damage,
      strays: () => !did("bit"),
      falls: () => did("fell") && !did("struck"),
      dies: () => !now && !did("fell") && !did("struck"),
      foiled: () => did("interrupted") && isQuiet,
      windsUp: () => did("woundUp"),
      guards: () => isQuiet,
    }[intent.does];
    const isMove = ["flees", "backsOff", "closesIn", "takesAim", "feeds"].includes(intent.does);
    const isTrue = holds ? holds() : isQuiet && walks === isMove;
    if (!isTrue && !waiting?.unsure) return `${monster.monster} ${monster.id} was said to do "${intent.does}"`;
    met.add(intent.does);
  }
  return undefined;
}
