import { HERO_IDS, type HeroId } from "../../content/heroes";
import { isTool } from "../../content/items";
import { MONSTERS } from "../../content/monsters";
import { OMENS } from "../../content/omens";
import { idsOf } from "../../content/ruleset";
import type { Below } from "../../game/across";
import { dwellersBelow, lookBelow, shadowsBelow } from "../../game/across";
import type { PlayerView } from "../../game/view";
import { distance, includes, isDiagonal } from "../../map/geometry";
import { TileType } from "../../map/tile";
import { isDormant } from "../../systems/boss";
import { canClimb } from "../../systems/interact";
import { holdsPost } from "../../systems/posts";
import type { Action } from "../input/bindings";
import { holeBeside } from "../preview/below";
import { bestBlow } from "../preview/blows";
import { pullable, pullToll } from "../preview/cords";
import { isLow, moveCostsOf } from "../preview/move-costs";
import { dropOf, openingOf } from "../preview/openings";
import { loadsBeside } from "../preview/placing";
import { capitalised } from "../text";
import { rechargedBy } from "../words/facts";
import { bearing, nameOf, the } from "../words/names";
import { bracedText } from "../words/reasons";
import {
  canBegin,
  canShove,
  isFighting,
  isWorthAiming,
  isWorthFetching,
  isWorthStanding,
  needsDiagonal,
} from "./hints";

/** A key as a tip shows it: `[s]`. */
type Cap = (action: Action) => string;

interface Tip {
  /** Kept in saves and the profile, so permanent. */
  readonly id: string;
  /** The tip, if what it says can be used on this very turn. */
  readonly text: (view: PlayerView, key: Cap) => string | false | undefined;
  /** The turns that it leaves to the tip before it: fewer, if the player would be hurt or at a loss without it. */
  readonly pause?: number;
  /** It is about something drawn, so it is no use read aloud. */
  readonly visual?: true;
  /** It is not given if the settings leave these without a key. */
  readonly needs?: readonly Action[];
}

export const PAUSE = 8;
const URGENT = 2;
export const FIRST_TIP = "start";

export function verbTip(hero: HeroId): string {
  return `verb ${hero}`;
}

function opening(view: PlayerView, key: Cap): string | undefined {
  const found = openingOf(view);
  if (!found) return undefined;
  const { command, monster, falls } = found;
  const end = `${the(monster.monster)} ${falls ? "down the hole" : "to its death"}`;
  const { verb } = view.rules.kit;
  if (command.type !== "shove")
    return `${capitalised(the(verb))} would ${verb === "hook" ? "drag" : "send"} ${end}: press ${key("verb")} and aim at it.`;
  const then = isDiagonal(command.direction) ? `pick ${command.direction}` : key(command.direction);
  return `A shove would send ${end}: press ${key("shove")}, then ${then}.`;
}

/** What is under the hole beside a player who has leisure to look. */
function belowAtLeisure(view: PlayerView): Below | undefined {
  const hole = isFighting(view) ? undefined : holeBeside(view);
  return hole && lookBelow(view, hole);
}

/** The most urgent first. */
export const TIPS: readonly Tip[] = [
  {
    id: FIRST_TIP,
    needs: ["goDown"],
    text: (view, key) =>
      view.turn === 0 &&
      view.floor.rooms.length === 0 &&
      `Press ${key("goDown")} to walk to a dungeon, then ${key("interact")} to go in.`,
  },
  {
    id: "diagonalStep",
    pause: URGENT,
    needs: ["diagonal"],
    text: (view, key) =>
      needsDiagonal(view) && `The safest step is a diagonal: press ${key("diagonal")}, then two arrows.`,
  },
  {
    id: "marks",
    pause: 0,
    visual: true,
    text: (view) =>
      includes(view.marks, view.player.position) && "Tiles marked ! are about to be hit, whoever is on them. Step off.",
  },
  {
    id: "braced",
    pause: 0,
    text: ({ monsters }) => {
      const monster = monsters.find(({ conditions }) => conditions.braced);
      return monster && `${capitalised(the(monster.monster))} is braced: ${bracedText(monster)}.`;
    },
  },
  {
    id: "low",
    pause: URGENT,
    needs: ["quaff"],
    text: (view, key) =>
      isLow(view) &&
      view.player.hero.pack.some((slot) => slot.kind === "draught") &&
      `You are badly hurt, and time heals nothing. Press ${key("quaff")} to drink.`,
  },
  {
    id: "diagonalBlow",
    pause: URGENT,
    needs: ["strike"],
    text: (view, key) => {
      const blow = bestBlow(view);
      return (
        blow &&
        !blow.isBlocked &&
        isDiagonal(blow.direction) &&
        `Press ${key("strike")} to strike ${the(blow.monster.monster)}: it works on a diagonal too.`
      );
    },
  },
  ...["opening", "opening2", "opening3"].map(
    (id): Tip => ({ id, pause: URGENT, needs: ["shove", "verb"], text: opening }),
  ),
  ...HERO_IDS.map(
    (hero): Tip => ({
      id: verbTip(hero),
      pause: URGENT,
      needs: ["verb"],
      text: (view, key) =>
        view.hero === hero &&
        isFighting(view) &&
        isWorthAiming(view) &&
        `Press ${key("verb")} for your ${nameOf(view.rules.kit.verb)}. ${view.rules.gear[view.rules.kit.verb].about}`,
    }),
  ),
  {
    id: "cord",
    pause: 0,
    needs: ["pull"],
    text: (view, key) => {
      const [cord] = pullable(view);
      const toll = cord && pullToll(view, cord);
      return cord && `Press ${key("pull")} to pull the cord${toll ? `: ${toll}` : ", once a monster is under it"}.`;
    },
  },
  {
    id: "throw",
    needs: ["throw"],
    text: (view, key) =>
      isFighting(view) &&
      (view.player.hero.load !== undefined || loadsBeside(view).length > 0) &&
      `Press ${key("throw")} to ${view.player.hero.load ? "throw what you hold" : "lift what is beside you, and throw it"}.`,
  },
  {
    id: "spent",
    pause: URGENT,
    text: ({ player, rules }) => {
      const tool = player.hero.pack.find(({ kind, count }) => count === 0 && !rules.gear[kind].earned);
      return tool && `Your ${nameOf(tool.kind)} is spent until you enter a ${rechargedBy(rules)} that is new to you.`;
    },
  },
  {
    id: "undo",
    pause: URGENT,
    needs: ["undo"],
    text: ({ rules, player: { health } }, key) =>
      rules.numbers.undoTurns > 0 &&
      health.current < health.max &&
      `On this difficulty, ${key("undo")} takes back a turn.`,
  },
  {
    id: "drop",
    pause: URGENT,
    needs: ["shove"],
    text: (view, key) => {
      const drop = canShove(view) && dropOf(view);
      return (
        drop && `Shove ${drop.direction} with ${key("shove")}, and it lands below when you get there: ${drop.toll}.`
      );
    },
  },
  {
    id: "bossBelow",
    pause: 0,
    text: ({ falling, rules }) =>
      falling.some(({ kind }) => kind === rules.boss) &&
      `${capitalised(the(rules.boss))} lies frozen below. Make ready, then follow: its chain leads back up.`,
  },
  ...idsOf(MONSTERS)
    .filter((kind) => MONSTERS[kind].keeps)
    .map(
      (kind): Tip => ({
        id: `keeper ${kind}`,
        pause: URGENT,
        text: (view) => {
          // As soon as it is known of, since a fetch may drop on it without a stop beside the hole.
          const isBelow = !isFighting(view) && dwellersBelow(view).some((each) => each.kind === kind);
          const isMet = isBelow || view.monsters.some(({ monster }) => monster === kind);
          return (
            isMet &&
            `${capitalised(the(kind))} guards the seal${isBelow ? " below" : ""}. ${view.rules.monsters[kind].about}`
          );
        },
      }),
    ),
  {
    id: "fetch",
    pause: URGENT,
    needs: ["fetch"],
    text: (view, key) =>
      isWorthFetching(view) &&
      `Press ${key("fetch")} to fetch something to drop on those below. You see the result first.`,
  },
  {
    id: "shadows",
    pause: URGENT,
    visual: true,
    text: (view) =>
      !isFighting(view) &&
      shadowsBelow(view).some(({ of, at }) => of === "monster" && view.sight.has(at)) &&
      "The blue-green shapes on the floor are monsters on the floor below, under those very tiles.",
  },
  {
    id: "fight",
    pause: URGENT,
    text: (view, key) => {
      const blow = bestBlow(view);
      return (
        blow &&
        !blow.isBlocked &&
        !isDiagonal(blow.direction) &&
        `Walk into ${the(blow.monster.monster)} to strike it: press ${key(blow.direction)}.`
      );
    },
  },
  {
    id: "shield",
    pause: URGENT,
    text: (view, key) =>
      bestBlow(view)?.isBlocked &&
      `Its shield would stop your blow. Step round it${canShove(view) ? `, or spin it with a shove: ${key("shove")}` : ""}.`,
  },
  {
    id: "stand",
    needs: ["stand"],
    text: (view, key) =>
      isWorthStanding(view) && `Press ${key("stand")} to let it come: what steps up is struck first.`,
  },
  {
    id: "cost",
    visual: true,
    text: (view) =>
      Object.values(moveCostsOf(view).moves).some((cost) => cost.damage > 0) &&
      "The grid of numbers shows the health that each step would cost you. You are its middle.",
  },
  {
    id: "shove",
    needs: ["shove"],
    text: (view, key) =>
      isFighting(view) && canShove(view) && `Press ${key("shove")} to see what a shove would do. Looking is free.`,
  },
  {
    id: "tools",
    needs: ["inventory"],
    text: (view, key) =>
      isFighting(view) &&
      view.monsters.length > 1 &&
      view.player.hero.pack.some(({ kind, count }) => isTool(kind) && count > 0 && kind !== view.rules.kit.verb) &&
      `Press ${key("inventory")} for your tools. They recharge with each new ${rechargedBy(view.rules)}: use them.`,
  },
  {
    id: "guard",
    text: (view) =>
      view.floor.rooms.length > 0 &&
      view.monsters.some((monster) => monster.mind.awake && holdsPost(view, monster)) &&
      "A guard will not come to the door: you must go in to it.",
  },
  {
    id: "below",
    pause: URGENT,
    text: (view) =>
      Boolean(belowAtLeisure(view)?.monsters.length) &&
      "Monsters wait below this hole. What you drop or throw in lands on them.",
  },
  {
    id: "loft",
    pause: URGENT,
    text: (view) =>
      !isFighting(view) &&
      !holeBeside(view) &&
      view.map
        .find(TileType.Hole, TileType.Chain)
        .some((hole) => view.sight.has(hole) && lookBelow(view, hole)?.room === "altar") &&
      "Stand by a hole to look down. What you drop in will land in the seal's room.",
  },
  {
    id: "jump",
    pause: URGENT,
    text: (view) =>
      Boolean(belowAtLeisure(view)?.waiting.length) &&
      "To jump in after it, walk into the hole: you are told the cost first.",
  },
  {
    id: "chain",
    text: (view, key) =>
      view.map.typeAt(view.player.position) === TileType.ChainFoot &&
      `${key("interact")} climbs back up, and this floor freezes while you are gone.`,
  },
  {
    id: "hollow",
    text: (view) =>
      view.rules.numbers.sounding > 0 &&
      Boolean(lookBelow(view, view.player.position)?.monsters.length) &&
      "The floor rings hollow, and monsters are below. A hole dug here opens over them.",
  },
  {
    id: "climb",
    pause: URGENT,
    text: (view, key) =>
      canClimb(view, view.player.position) &&
      `Under a hole, ${key("interact")} climbs back up, and this floor freezes while you are gone.`,
  },
  {
    id: "reliquary",
    pause: URGENT,
    text: (view, key) => {
      const at = !isFighting(view) && view.map.find(TileType.Reliquary).find((tile) => view.sight.has(tile));
      return (
        at &&
        `A treasure chest (${bearing(view.player.position, at)}) holds three relics: powers that last the run. Clear its room, stand on it and press ${key("interact")}.`
      );
    },
  },
  {
    id: "sleep",
    text: (view) =>
      !isFighting(view) &&
      view.monsters.some(
        (monster) =>
          !monster.mind.awake &&
          !isDormant(monster, view.rules) &&
          (view.floor.rooms.length > 0 ||
            distance(monster.position, view.player.position) <= view.rules.numbers.wakingDistance + 1),
      ) &&
      `Sleepers wake when you come within ${view.rules.numbers.wakingDistance} tiles, or at a noise.`,
  },
  {
    id: "atlas",
    needs: ["atlas"],
    text: (view, key) =>
      view.player.hero.seals.length > 0 &&
      !isFighting(view) &&
      `Press ${key("atlas")} for the atlas: every floor of the run, and a trip to any of them.`,
  },
  {
    id: "explore",
    needs: ["explore"],
    text: (view, key) =>
      view.floor.rooms.length > 0 &&
      view.monsters.length === 0 &&
      canBegin(view, { to: "explore" }) &&
      `Press ${key("explore")} to explore. The seal is on the bottom floor.`,
  },
  ...idsOf(OMENS).map(
    (id): Tip => ({
      id: `omen ${id}`,
      visual: true,
      text: (view) =>
        view.floor.rooms.length > 0 &&
        view.plan.omens.includes(id) &&
        view.monsters.length === 0 &&
        `A special rule of this run, ${OMENS[id].name}: ${OMENS[id].about}`,
    }),
  ),
  {
    id: "stairs",
    needs: ["goDown"],
    text: (view, key) =>
      view.floor.stairsDown !== undefined &&
      view.monsters.length === 0 &&
      canBegin(view, { to: "down" }) &&
      `Press ${key("goDown")} to walk to the stairs. Time stops on a floor that you leave.`,
  },
];
