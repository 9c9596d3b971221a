import type { RunOptions } from "../game/snapshot";
import type { PlayerView } from "../game/view";
import type { Puzzle } from "../puzzles/puzzle";
import { replayPath, stamp } from "../save/files/paths";
import type { Archive } from "../save/files/storage";
import { type Replay, readReplay } from "../save/replay/decode";
import type { PastRun } from "../save/scores/past-runs";
import type { PickedFile } from "../ui/platform";
import type { MenuHost, RunChoice } from "../ui/screens/menu/menu-host";
import type { Codes, CodesHost } from "./codes/codes";
import type { LiveProfile } from "./live-profile";
import { dailySeed, inventSeed } from "./new-run";
import { replayAloud } from "./replay/aloud";
import { Recording } from "./replay/recording";
import type { SaveSlot } from "./save-slot";
import type { Startup } from "./startup";
import { exportAll, Import } from "./transfer";

/** What the menu needs of the application. */
export interface BehindTheMenu extends CodesHost, Pick<MenuHost, "playPuzzle" | "forgetTips"> {
  readonly slot: SaveSlot;
  readonly profile: LiveProfile;
  readonly archive: Archive;
  readonly startup: Startup;
  readonly codes: Codes;
  newRun(options?: RunOptions): void;
  takeIn(arriving: Import, replacesRun: boolean): void;
}

export function menuHostOf(app: BehindTheMenu): MenuHost {
  const { slot, archive, startup, codes } = app;
  const replayOf = ({ id }: PastRun): Replay => readReplay(archive.storage, replayPath(id));
  return {
    files: app.profile,
    platform: startup.platform ?? {},
    isAscii: startup.ascii,
    runView(open?: "open"): PlayerView | undefined {
      if (open) slot.open();
      return slot.run?.game.view();
    },
    backToRun: (): void => app.backToRun(),
    begin: ({ seed = inventSeed(), ...cast }: RunChoice): void => app.newRun({ seed, ...cast }),
    dailySeed: (): string => dailySeed(archive.clock.date()),
    playPuzzle: (puzzle: Puzzle): void => app.playPuzzle(puzzle),
    watch(run: PastRun): void {
      const recording = new Recording(replayOf(run));
      if (!app.watch(recording, 0)) app.playAside(replayAloud(recording));
    },
    forgetTips: (): void => app.forgetTips(),
    exported: (): PickedFile => ({
      name: `hollowdeep-${stamp(archive.clock.date())}.export`,
      bytes: exportAll(archive, startup.settingsFile),
    }),
    importing: (file: PickedFile) => {
      slot.open();
      const arriving = new Import(archive, startup.settingsFile, file);
      return { question: arriving.question, apply: (replacesRun: boolean) => app.takeIn(arriving, replacesRun) };
    },
    sharing: codes,
    offersOf: (run: PastRun) => codes.offersOfRun(run, replayOf(run)),
    whenDone: (answer, page, goOn): void => app.whenDone(answer, page, goOn),
    quit: (): void => app.quit(),
  };
}
