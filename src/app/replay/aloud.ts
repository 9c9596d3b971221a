import type { Command } from "../../game/command";
import type { StepResult } from "../../game/game";
import { storyOfReplay } from "../../save/code/story";
import { SaveError } from "../../save/files/errors";
import type { Aside, Host } from "../../ui/host";
import type { Controls, Mode } from "../../ui/mode";
import { Listening } from "../../ui/screens/replay/listening";
import type { Recording, Shot } from "./recording";

/** A turn that a checkpoint leads to has no command, and any will do to ask for it. */
const WAIT: Command = { type: "wait" };

/** The turns of a recording that can be put in words, as a stored frame cannot. */
function* turnsOf(recording: Recording): Generator<{ readonly command: Command; readonly shot: Shot }, void> {
  for (let index = 0, stop = recording.stopAt(0); stop; stop = recording.stopAt(++index)) {
    const { source, turn } = stop;
    if (typeof source !== "number")
      yield { command: source.at(turn).command ?? WAIT, shot: recording.shotAt(stop, source) };
  }
}

/** A past run told turn by turn, for a screen reader. */
export function replayAloud(recording: Recording): Aside {
  const turns = turnsOf(recording);
  const first = turns.next().value;
  if (!first)
    throw new SaveError("That run's commands are lost, so it cannot be told. Its account is in the morgue folder.");
  let [now, next] = [first, turns.next().value];
  const listening = (controls: Controls, host: Host, ordinary?: Mode): Mode =>
    new Listening(
      controls,
      () => next?.command,
      () => host.openMenu(),
      ordinary,
    );
  return {
    view: () => now.shot.view,
    step(): StepResult {
      if (!next) return { ok: false, refusal: "runOver" };
      [now, next] = [next, turns.next().value];
      return { ok: true, events: now.shot.events };
    },
    flag: () => "A past run",
    opening: [],
    isQuiet: true,
    shareable: () => ({ story: storyOfReplay(recording.replay, now.shot.view.turn), turn: now.shot.view.turn }),
    playing: listening,
    ending: listening,
  };
}
