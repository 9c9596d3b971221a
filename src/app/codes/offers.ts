// What can be sent of one game: the turn, the puzzle, an answer, and the challenges that it holds.

import { isKeeperOrBoss } from "../../content/monster-row";
import { MONSTERS, type MonsterId } from "../../content/monsters";
import { counted } from "../../data/english";
import { RULES_VERSION } from "../../game/command";
import type { Retelling, RetoldTurn } from "../../save/code/retelling";
import type { Challenge } from "../../save/code/story";
import type { Offer } from "../../ui/screens/share/share-host";
import { the } from "../../ui/words/names";
import { isOutOfDanger } from "../look-back";
import { taskText } from "./challenge";

const ANSWERED = "Your friend's answer is a code that you can open and watch.";

function challengeOffer(retelling: Retelling, challenge: Challenge, offer: Omit<Offer, "code">): Offer {
  return { ...offer, about: `${offer.about} ${ANSWERED}`, code: () => retelling.codeAt(challenge.from, challenge) };
}

export function wayOutOffer(retelling: Retelling, from: number): Offer {
  const about = `From turn ${from}, where your death still had a way out.`;
  return challengeOffer(
    retelling,
    { goal: "escape", from },
    { sort: "wayOut", name: "Challenge: find the way out", about },
  );
}

function escapeOffers(retelling: Retelling, from: number): Offer[] {
  const game = retelling.gameAt(from);
  if (game.run.outcome || isOutOfDanger(game)) return [];
  const offer = {
    sort: "escape",
    name: "Challenge: get out alive",
    about: "From here, end this fight or escape it.",
  } as const;
  return [challengeOffer(retelling, { goal: "escape", from }, offer)];
}

function keeperKilledIn({ events }: RetoldTurn): MonsterId | undefined {
  const dead = events.flatMap((event) => (event.type === "died" ? event.who.kind : []));
  return dead.find(
    (kind): kind is MonsterId => Object.hasOwn(MONSTERS, kind) && isKeeperOrBoss(MONSTERS[kind as MonsterId]),
  );
}

/** A kill that is yet to come is timed from this turn. One that is past, from the floor above, where its trap is built. */
function killOffers(retelling: Retelling, turn: number): Offer[] {
  const turns = retelling.standingTurns();
  const kills = turns.flatMap((each, index) => {
    const monster = keeperKilledIn(each);
    return monster ? { ...each, index, monster } : [];
  });
  const next = kills.find((kill) => kill.turn > turn);
  return [...kills.filter((kill) => kill.turn <= turn), ...(next ? [next] : [])].reverse().flatMap((kill) => {
    const above = kill.place.replace(/\d+$/, (depth) => String(Number(depth) - 1));
    const first = turns.findIndex((each) =>
      kill === next ? each.turn === turn : [above, kill.place].includes(each.place),
    );
    const from = turns[first]?.turn;
    // Turns under other rules are no measure for these.
    if (from === undefined || kill.index - first < 2 || retelling.rulesAt(from) !== RULES_VERSION) return [];
    const challenge: Challenge = { goal: "kill", from, monster: kill.monster, turns: kill.index - first };
    const about = `From turn ${from}, ${taskText(challenge)}, which is what it took here.`;
    return challengeOffer(retelling, challenge, { sort: "kill", name: `Challenge: kill ${the(kill.monster)}`, about });
  });
}

export function offersOf(retelling: Retelling, turn: number, challenge?: Challenge): Offer[] {
  const here: Offer = {
    sort: "turn",
    name: `Turn ${turn}`,
    about: "A code that shows this turn, and all that led to it. Your friend can watch it, or take over.",
    code: () => retelling.codeAt(turn),
  };
  if ("puzzle" in retelling.story.start) {
    const puzzle: Offer = {
      sort: "puzzle",
      name: "The puzzle",
      about: "With no moves made.",
      code: () => retelling.codeAt(0),
    };
    const moves = {
      ...here,
      name: `The puzzle and ${counted(turn, "move")}`,
      about: "For your friend to watch, or go on from.",
    };
    return turn > 0 ? [moves, puzzle] : [puzzle];
  }
  const answer: Offer[] =
    challenge && turn > challenge.from
      ? [
          {
            sort: "answer",
            name: "Your answer",
            about: "For whoever set the challenge to watch.",
            code: () => retelling.codeAt(turn, challenge),
          },
        ]
      : [];
  return [...answer, here, ...escapeOffers(retelling, turn), ...killOffers(retelling, turn)];
}
