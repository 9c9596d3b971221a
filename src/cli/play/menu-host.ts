import type { PlayerView } from "../../game/view";
import type { Puzzle } from "../../puzzles/puzzle";
import { SaveError } from "../../save/files/errors";
import { replayPath } from "../../save/files/paths";
import { readReplay } from "../../save/replay/decode";
import type { PastRun } from "../../save/scores/past-runs";
import type { MenuHost, RunChoice } from "../../ui/screens/menu/menu-host";
import type { PlayCall } from "../args/call";
import { dailySeed } from "../args/parse";
import { puzzleAside } from "../puzzle/aside";
import type { GameLoop } from "./game-loop";
import type { LiveProfile } from "./live-profile";
import { inventSeed } from "./new-run";
import type { SaveSlot } from "./save-slot";

/** What the menu's rows do. */
export function menuHostFor(loop: GameLoop, call: PlayCall, slot: SaveSlot, kept: LiveProfile): MenuHost {
  return {
    kept,
    isAscii: call.ascii,
    runView(open?: "open"): PlayerView | undefined {
      if (open) slot.open();
      return slot.run?.game.view();
    },
    backToRun: (): void => loop.backToRun(),
    begin: ({ seed = inventSeed(), ...cast }: RunChoice): void => loop.newRun({ seed, ...cast }),
    dailySeed,
    playPuzzle: (puzzle: Puzzle): void => loop.playAside(puzzleAside(puzzle)),
    watch({ id }: PastRun): void {
      const replay = readReplay(replayPath(call.dataDir, id));
      if (replay.frames.length === 0) throw new SaveError("That run's replay has no frames to show.");
      loop.watch(replay);
    },
    forgetTips: (): void => loop.forgetTips(),
    quit: (): void => loop.quit(),
  };
}
