import { isMonsterId } from "../../content/monsters";
import { counted } from "../../data/english";
import type { Command } from "../../game/command";
import { Game, type StepResult } from "../../game/game";
import { type Challenge, storyOf } from "../../save/code/story";
import type { Aside, Host } from "../../ui/host";
import type { Controls, Mode } from "../../ui/mode";
import { Challenged, type ChallengeResult } from "../../ui/screens/share/challenged";
import { deathBy, the } from "../../ui/words/names";
import { isOutOfDanger } from "../look-back";

function quarryName(kind: string): string {
  return isMonsterId(kind) ? the(kind) : "the keeper";
}

/** To follow "from here,". */
export function taskText(challenge: Challenge): string {
  if (challenge.goal === "escape") return "get out alive";
  return `kill ${quarryName(challenge.monster)} in fewer than ${counted(challenge.turns, "turn")}`;
}

function isDead(game: Game, kind: string): boolean {
  // A master passes through the queue between its phases, and only its last fall is its death.
  if (kind === game.rules.boss) return game.run.outcome?.result === "won";
  return !game.world.all().some(({ monster }) => monster === kind);
}

/** Nothing while it is undecided. */
export function resultOf(challenge: Challenge, game: Game): ChallengeResult | undefined {
  const { turn, outcome } = game.run;
  const taken = turn - challenge.from;
  const turns = counted(taken, "turn");
  if (taken === 0) return undefined;
  if (outcome?.result === "died") return { isMet: false, text: `${deathBy(outcome.killedBy)}, after ${turns}.` };
  if (challenge.goal === "escape")
    return isOutOfDanger(new Game(game)) ? { isMet: true, text: `Out alive, in ${turns}.` } : undefined;
  const quarry = quarryName(challenge.monster);
  if (!isDead(game, challenge.monster))
    return outcome && { isMet: false, text: `The run is over, and ${quarry} still lives.` };
  const isMet = taken < challenge.turns;
  return {
    isMet,
    text: `Killed ${quarry} in ${turns}, ${isMet ? "against" : "but no fewer than"} the sender's ${challenge.turns}.`,
  };
}

/** A go at a challenge, from the game that `begin` gives. */
export function challengeAside(challenge: Challenge, begin: () => Game): Aside {
  const game = begin();
  let result: ChallengeResult | undefined;
  const mode = (controls: Controls, host: Host, ordinary?: Mode): Mode =>
    new Challenged(
      controls,
      host,
      { result: () => result, again: () => host.playAside(challengeAside(challenge, begin)) },
      ordinary,
    );
  return {
    view: () => game.view(),
    step(command: Command): StepResult {
      if (result) return { ok: false, refusal: "runOver" };
      // An undo could reach back to before the challenge.
      if (command.type === "undo") return { ok: false, refusal: "nothingToUndo" };
      const step = game.step(command);
      if (step.ok) result = resultOf(challenge, game);
      return step;
    },
    flag: () =>
      challenge.goal === "kill" ? `Challenge ${game.run.turn - challenge.from}/${challenge.turns}` : "Challenge",
    opening: [`From here, ${taskText(challenge)}. There is no undo, and it is not saved or scored.`],
    isQuiet: true,
    shareable: () => ({ story: storyOf(game.timeline), challenge }),
    playing: mode,
    ending: mode,
  };
}
