import type { Command } from "../../game/command";
import { Game, type StepResult } from "../../game/game";
import { SaveError } from "../../save/files/errors";
import type { Replay } from "../../save/replay/decode";
import { historyIn } from "../../save/run/history";
import type { Aside, Host } from "../../ui/host";
import type { Controls, Mode } from "../../ui/mode";
import { Listening } from "../../ui/screens/replay/listening";

/** A past run played again by its commands, for a screen reader, which has no use for its frames. */
export function retelling(replay: Replay): Aside {
  const history = historyIn(replay);
  if (!history)
    throw new SaveError(
      "Other rules played that run, so it cannot be told turn by turn. Its account is in the morgue folder.",
    );
  const game = new Game(history.start);
  const commands = history.commands.values();
  const listening = (controls: Controls, host: Host, ordinary?: Mode): Mode =>
    new Listening(
      controls,
      () => commands.next().value,
      () => host.openMenu(),
      ordinary,
    );
  return {
    view: () => game.view(),
    step: (command: Command): StepResult => game.step(command),
    flag: () => "A past run",
    opening: [],
    isQuiet: true,
    playing: listening,
    ending: listening,
  };
}
