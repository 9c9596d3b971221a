import { conditionName, damageOf } from "../../content/effects";
import { type GearId, type ItemId, isTool, isWeapon } from "../../content/items";
import { attackOf, isMonsterId, MONSTERS } from "../../content/monsters";
import type { Trap } from "../../content/phases";
import { ZONES } from "../../content/zones";
import type { PlayerView } from "../../game/view";
import { centreOf, contains, same } from "../../map/geometry";
import { TileType } from "../../map/tile";
import type { Tone } from "../../save/run/journal";
import type { GameEvent, Who } from "../../systems/events";
import { hasRoomFor } from "../../systems/pack";
import { capitalised } from "../text";
import { ANSWER_WORDS, aftermathText, comingText, goingText, totalOf } from "../words/crossings";
import { signText } from "../words/entrances";
import { an, bearing, isLured, nameOf, placeName, powerName, the, zoneName } from "../words/names";
import { acceptedText } from "../words/places";

type Sentence = readonly [text: string, tone: Tone];
type EventOf<T extends GameEvent["type"]> = Extract<GameEvent, { type: T }>;

const VERBS: Readonly<Partial<Record<GearId, string>>> = {
  mattock: "You swing the mattock.",
  tumble: "You vault.",
  lamp: "You tip the lamp.",
  pipe: "You play a note.",
};

/** "You take", "The rat takes" */
function does(who: Who, verb: string, thirdPerson: string = `${verb}s`): string {
  return `${capitalised(the(who.kind))} ${who.kind === "player" ? verb : thirdPerson}`;
}

function hurt({ who, amount, cause, attack }: EventOf<"hurt">, { rules }: PlayerView): Sentence {
  const tone = who.kind === "player" ? "bad" : "plain";
  const victim = the(who.kind);
  if (amount === 0 && attack) return [`${does(who, "are", "is")} unhurt.`, tone];
  if (cause === "edge") return [`You catch the edge of the hole and take ${amount}.`, tone];
  if (attack === "trap") return [`${does(who, "take")} ${amount}.`, "good"];
  if (attack === "plunge") return [`The fall shakes ${victim} for ${amount}.`, tone];
  if (attack === "stamp") return [`You land on ${victim} for ${amount}.`, tone];
  if (attack === "crush") return [`It comes down on ${victim} for ${amount}.`, tone];
  if (attack === "drop") return [`It crushes ${victim} for ${amount}.`, tone];
  if (attack === "blast") return [`The blast hits ${victim} for ${amount}.`, tone];
  const power = powerName(attack, rules);
  if (power) return [`${does(who, "take")} ${amount} from the ${power}.`, tone];
  if (cause === "player") return [`You hit ${who.kind === "player" ? "yourself" : victim} for ${amount}.`, tone];
  if (!isMonsterId(cause)) return [`${does(who, "take")} ${amount} from ${the(cause)}.`, tone];
  const attacker = capitalised(the(cause));
  const verb = attack && attackOf(cause, attack)?.verb;
  if (verb)
    return [`${attacker} ${verb}: ${does(who, "take").replace(/^./, (first) => first.toLowerCase())} ${amount}.`, tone];
  return [`${attacker} ${MONSTERS[cause].bite?.verb ?? "hits"} ${victim} for ${amount}.`, tone];
}

const CAUGHT: Readonly<Record<Trap, string>> = {
  trapdoor: "goes through the trapdoor to its waist",
  floor: "sinks in the broken floor",
  boulder: "is caught under the boulder",
  counterweight: "is caught under the counterweight",
  ram: "runs headlong into the weight",
  slam: "is rung like an anvil",
  water: "screams with steam",
  oil: "takes the whole flash in its open belly",
};

const SOUNDS = {
  fall: "You hear something fall.",
  blast: "You hear a blast.",
  bell: "The bell wakes the whole floor!",
};

function reshaped({ from, to }: EventOf<"reshaped">): string | undefined {
  if (to === TileType.Trapdoor) return "The hole is shut: it bears you, and will drop the first monster.";
  if (to === TileType.Hole || to === TileType.Pit) return "The floor gives way.";
  if (from === TileType.Sluice) return "The sluice bursts open.";
  if (from === TileType.Burrow) return "The burrow is shut.";
  if (to === TileType.Fire) return from === TileType.Oil || from === TileType.Gas ? "Fire races on." : undefined;
  if (to !== TileType.Rubble) return undefined;
  if (from === TileType.Hole || from === TileType.Pit) return "The boulder plugs it.";
  if (from === TileType.OilCask) return "The cask bursts.";
  if (from === TileType.WaterButt) return "The barrel goes over.";
  if (from === TileType.Prop) return "The prop gives way.";
  if (from === TileType.Plate) return "The plate sinks.";
  if (from === TileType.Brazier) return "The brazier goes over.";
  if (from === TileType.LooseWall) return "The wall comes down.";
  if (from === TileType.Cracked) return "The floor slumps into rubble.";
  return from === TileType.Pillar || from === TileType.Boulder ? "Stone breaks into rubble." : undefined;
}

function arrived({ zone, depth, by }: EventOf<"arrived">): string {
  const place = placeName(zone, depth);
  if (by === "way")
    return depth === 0 && ZONES[zone].kind !== "overworld"
      ? `You enter ${zoneName(zone)}. ${ZONES[zone].about}`
      : `You come to ${place}.`;
  return `${{ stairsDown: "You go down to", stairsUp: "You climb to", jump: "You drop to", altar: "The altar lifts you to", climb: "You climb up to" }[by]} ${place}.`;
}

function claimed({ zone, relic }: EventOf<"claimed">, view: PlayerView): string {
  return `You take the seal and the ${view.rules.relics[relic].name}. ${capitalised(the(view.rules.boss))} loses ${view.rules.zones[zone].sealTakes}.`;
}

/** A blow that lands on nobody is still news: it says that the marks are spent. */
function missed({ cause, attack }: EventOf<"struck">, events: readonly GameEvent[]): boolean {
  const effects = (isMonsterId(cause) && attack && attackOf(cause, attack)?.effects) || [];
  return (
    damageOf(effects) > 0 &&
    !events.some((event) => event.type === "hurt" && event.cause === cause && event.attack === attack)
  );
}

/** It ends the turn on the tile that it was forced from, so the map shows no change. */
function stepsBack({ id }: Who, events: readonly GameEvent[]): boolean {
  const [first, ...rest] = events.flatMap((event) => (event.type === "moved" && event.who.id === id ? event : []));
  const last = rest.at(-1);
  return Boolean(first?.forced && last && !last.forced && same(first.from, last.to));
}

/** How many of a thing went into the pack in a turn, counting any that a thief then took out. */
function gained(item: ItemId, events: readonly GameEvent[], earlier: PlayerView, view: PlayerView): number {
  const held = ({ player }: PlayerView): number => player.hero.pack.find(({ kind }) => kind === item)?.count ?? 0;
  return held(view) - held(earlier) + events.filter((event) => event.type === "stolen" && event.item === item).length;
}

function sentenceFor(
  event: GameEvent,
  events: readonly GameEvent[],
  view: PlayerView,
  earlier: PlayerView | undefined,
): Sentence | undefined {
  switch (event.type) {
    case "hurt":
      return hurt(event, view);
    case "healed":
      return [`${does(event.who, "heal")} ${event.amount}.`, event.who.kind === "player" ? "good" : "plain"];
    case "afflicted":
      if (event.condition === "braced" || event.condition === "drowsy") return undefined;
      return [
        `${does(event.who, "are", "is")} ${conditionName(event.condition)}.`,
        event.who.kind === "player" ? "warning" : "plain",
      ];
    case "died":
      return [`${does(event.who, "die")}.`, event.who.kind === "player" ? "bad" : "good"];
    case "fell":
      return [goingText(event.who, event.attack, view.rules), "good"];
    case "rose":
      return [goingText(event.who, undefined, view.rules), "plain"];
    case "landing": {
      const { position } = view.player;
      if (!contains(event.room, position)) return [`In the room ${bearing(position, centreOf(event.room))}:`, "plain"];
      return event === events.find(({ type }) => type === "landing") ? undefined : ["In this room:", "plain"];
    }
    case "aftermath": {
      // One total for all the rooms, as in the top row.
      const total = totalOf(events);
      const text = event === events.findLast(({ type }) => type === "aftermath") && aftermathText(total);
      return text ? [text, total.damage > 0 ? "good" : "plain"] : undefined;
    }
    case "hung":
      return [`${capitalised(the(event.who.kind))} hangs ready on its cord.`, "good"];
    case "answered":
      // Its coming up again is told.
      if (event.answer === "dives") return undefined;
      return [`${capitalised(the(event.who.kind))} ${ANSWER_WORDS[event.answer]}.`, "plain"];
    case "freed":
      return [`The ${view.rules.terrain[event.from].name} gives up ${an(nameOf(event.who.kind))}.`, "good"];
    case "took":
      return [
        `You ${view.rules.loads[event.load].heavy ? "take hold of" : "lift"} the ${nameOf(event.load)}.`,
        "plain",
      ];
    case "put": {
      const falls = events.some((each) => each.type === "fell" && each.who.kind === event.load);
      return falls ? undefined : [`You set the ${nameOf(event.load)} down.`, "plain"];
    }
    case "threw":
      return [`You ${view.rules.loads[event.load].heavy ? "heave" : "throw"} the ${nameOf(event.load)}.`, "plain"];
    case "pegged":
      return [`You hang the ${nameOf(event.load)} on a cord, to be pulled from below.`, "good"];
    case "lostGrip":
      return [`You lose your grip on the ${nameOf(event.load)}.`, "warning"];
    case "wedged":
      return [
        `You ${earlier?.map.typeAt(event.at) === TileType.Trapdoor ? "knock out the" : "drive a"} wedge.`,
        "plain",
      ];
    case "tugged":
      return ["You pull the cord.", "plain"];
    case "ruined":
      return [`${capitalised(the(event.who.kind))} is destroyed.`, "bad"];
    case "shrugged":
      return [`${does(event.who, "shrug")} it off: it must be fought in its room.`, "warning"];
    case "dodged":
      return [`${does(event.who, "are", "is")} ready for you this time, and steps aside.`, "warning"];
    case "burrowed":
      return [`${does(event.who, "dive")}, and comes up at another burrow.`, "warning"];
    case "undone":
      return ["You take back a turn.", "plain"];
    case "lifted":
      return ["The portcullis lifts.", "good"];
    case "unbolted":
      return ["A bolt slides back, and a gate swings open.", "good"];
    case "landed":
      return [comingText(event.who), "warning"];
    case "shoved":
      return [
        `${does(event.who, "are", "is")} shoved${stepsBack(event.who, events) ? ", but steps back up" : ""}.`,
        "plain",
      ];
    case "pulled":
      if (!events.some((each) => each.type === "moved" && each.forced && each.who.id === event.who.id))
        return undefined;
      return [`${does(event.who, "are", "is")} ${isLured(event.who, events) ? "lured" : "dragged in"}.`, "plain"];
    case "swapped":
      return [`You trade places with ${the(event.who.kind)}.`, "plain"];
    case "woke":
      return [`${does(event.who, "wake")}.`, "warning"];
    case "slept":
      return [`${does(event.who, "fall")} asleep.`, "good"];
    case "summoned":
      return [
        `${capitalised(an(nameOf(event.who.kind)))} ${event.who.kind === "bones" ? "is left" : "joins in"}.`,
        "warning",
      ];
    case "blocked":
      return [`${capitalised(the(event.who.kind))}'s shield stops your blow.`, "warning"];
    case "split":
      return [`${does(event.who, "split")} in two.`, "warning"];
    case "interrupted":
      return [`${does(event.who, "lose")} its attack.`, "good"];
    case "doused":
      return [`The water puts ${the(event.who.kind)} out.`, "plain"];
    case "struggled":
      return ["You struggle to get free.", "warning"];
    case "woundUp": {
      if (!isMonsterId(event.who.kind)) return undefined;
      // An older release's replay may have an attack that no monster has now.
      const tell = attackOf(event.who.kind, event.attack)?.tell ?? "prepares to attack";
      return [`${capitalised(the(event.who.kind))} ${tell}.`, "warning"];
    }
    case "reshaped": {
      const text = reshaped(event);
      return text ? [text, "plain"] : undefined;
    }
    case "heard":
      return [SOUNDS[event.sound], "warning"];
    case "pickedUp": {
      const { item } = event;
      const count = earlier && !isTool(item) ? gained(item, events, earlier, view) : 1;
      const { about } = isWeapon(item) ? view.rules.weapons[item] : view.rules.gear[item];
      return [`You pick up ${count > 1 ? `${nameOf(item)} x${count}` : an(nameOf(item))}. ${about}`, "good"];
    }
    case "wielded":
      return [`You take up ${the(event.item)}.`, "good"];
    case "dropped":
      return [`You put down ${the(event.item)}.`, "plain"];
    case "stolen":
      return [`The thief takes your ${nameOf(event.item)}!`, "bad"];
    case "passedOver": {
      const about = isWeapon(event.item)
        ? view.rules.weapons[event.item].about
        : hasRoomFor(view.player.hero, event.item, view.rules)
          ? ""
          : view.player.hero.pack.some(({ kind }) => kind === event.item)
            ? "You already have one."
            : "You have no room for it.";
      return [`Here: ${an(nameOf(event.item))}. ${about}`.trimEnd(), "plain"];
    }
    case "used":
      return [VERBS[event.item] ?? `You use ${the(event.item)}.`, "plain"];
    case "recharged":
      return [`Your ${nameOf(event.item)} is ready again.`, "good"];
    case "read":
      return [signText(view, event.zone), "notice"];
    case "shut":
      return [`Rock falls, and ${zoneName(event.zone)} is shut for good.`, "plain"];
    case "chose":
      return [`You take the ${view.rules.relics[event.relic].name}. ${view.rules.relics[event.relic].about}`, "good"];
    case "claimed":
      return [claimed(event, view), "good"];
    case "accepted":
      return [acceptedText(event, view.rules), "good"];
    case "trapped":
      return [`${capitalised(the(event.who.kind))} ${CAUGHT[event.trap]}!`, "good"];
    case "phase":
      return [`${capitalised(the(view.rules.boss))} cracks: phase ${event.phase} of 3.`, "warning"];
    case "shutIn":
      return [`The portcullis falls. ${capitalised(the(view.rules.boss))} turns to you.`, "warning"];
    case "arrived":
      return view.bossAbove
        ? [`${arrived(event)} You hear ${the(view.rules.boss)} above you, where the stairs up lead.`, "warning"]
        : [arrived(event), "plain"];
    case "struck":
      return missed(event, events) ? [`${capitalised(the(event.cause))} misses.`, "plain"] : undefined;
    default:
      return undefined;
  }
}

/** The sentences for a turn's events. A killing blow and its death are told as one. */
export function narrate(events: readonly GameEvent[], view: PlayerView, earlier?: PlayerView): Sentence[] {
  const sentences: Sentence[] = [];
  events.forEach((event, index) => {
    const [before, after] = [events[index - 1], events[index + 1]];
    const isKill = (blow: GameEvent | undefined, death: GameEvent | undefined): boolean =>
      blow?.type === "hurt" && blow.cause === "player" && death?.type === "died" && death.who.kind !== "player";
    if (isKill(event, after)) return;
    const sentence: Sentence | undefined =
      isKill(before, event) && "who" in event
        ? [`You kill ${the(event.who.kind)}.`, "good"]
        : sentenceFor(event, events, view, earlier);
    // Ten tiles catching fire are one piece of news.
    const isOld = event.type === "reshaped" && sentences.some(([text]) => text === sentence?.[0]);
    if (sentence && !isOld) sentences.push(sentence);
  });
  return sentences;
}
