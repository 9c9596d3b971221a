import { dequal } from "dequal";
import { FEATS } from "../content/feats";
import { featsOf, standingOf } from "../game/feats";
import type { PlayerView } from "../game/view";
import type { Puzzle } from "../puzzles/puzzle";
import type { Archive } from "../save/files/storage";
import { type Profile, withIds, withSolution, withVictory } from "../save/profile/profile";
import { ProfileStore } from "../save/profile/store";
import type { Journal, Tone } from "../save/run/journal";
import { type PastRun, readScores } from "../save/scores/past-runs";
import type { GameEvent } from "../systems/events";
import { FIRST_TIP } from "../ui/advice/tips";
import { featText } from "../ui/log/turn-log";
import type { Preferences, Setting } from "../ui/preferences";
import type { PlayerFiles } from "../ui/screens/menu/menu-host";
import { ownPuzzle, ownPuzzles } from "./own-puzzles";
import { withChoice, withChoices, withoutOverruled } from "./settings/chosen";

/** What play adds to the profile, and takes from it. */
export class LiveProfile implements PlayerFiles {
  /** One object for as long as the game runs, so that a change reaches all that hold it. */
  readonly preferences: Preferences;
  onPreferencesChange: (() => void) | undefined;
  readonly store: ProfileStore;
  private earned: string[] = [];

  constructor(
    private readonly archive: Archive,
    public configured: Preferences,
  ) {
    this.store = new ProfileStore(archive);
    this.preferences = withChoices(configured, this.profile);
    const prune = (profile: Profile): Profile => withoutOverruled(profile, configured);
    if (!dequal(prune(this.profile), this.profile)) this.store.change(prune);
  }

  get profile(): Profile {
    return this.store.profile;
  }

  get problem(): string | undefined {
    return this.store.problem;
  }

  /** No puzzle has been solved, and no run won. */
  get isNewcomer(): boolean {
    const { puzzles, rungs } = this.profile;
    return Object.keys({ ...puzzles, ...rungs }).length === 0;
  }

  pastRuns(): readonly PastRun[] {
    return readScores(this.archive.storage).runs;
  }

  ownPuzzles(): Map<string, () => Puzzle> {
    const { storage } = this.archive;
    return new Map(ownPuzzles(storage).map((id) => [id, (): Puzzle => ownPuzzle(storage, id)]));
  }

  /** After an import. */
  reload(configured: Preferences): void {
    this.configured = configured;
    this.store.refresh();
    Object.assign(this.preferences, withChoices(configured, this.profile));
  }

  set(setting: Setting, value: string | boolean): void {
    this.store.change((profile) => withChoice(profile, this.configured, setting, value));
    Object.assign(this.preferences, { [setting]: value });
    this.onPreferencesChange?.();
  }

  /** A journal that also knows all that was met and taught in other games. */
  informed(journal: Journal): Journal {
    const { met, taught } = withIds(withIds(this.profile, "met", journal.met), "taught", journal.taught);
    return { ...journal, met, taught };
  }

  learnFrom(journal: Journal): void {
    for (const list of ["met", "taught"] as const) {
      // The way to the first dungeon is shown in every run.
      const fresh = journal[list].filter((id) => id !== FIRST_TIP && !this.profile[list].includes(id));
      if (fresh.length > 0) this.store.change((profile) => withIds(profile, list, fresh));
    }
  }

  forgetTips(): void {
    this.store.change((profile) => ({ ...profile, taught: [] }));
  }

  /** For a turn of the run itself, and never of a game beside it. */
  noteTurn(events: readonly GameEvent[], view: PlayerView): void {
    if (view.wizard) return;
    const feats = featsOf(standingOf(view), events).filter((id) => !this.profile.feats.includes(id));
    if (feats.length > 0) this.store.change((profile) => withIds(profile, "feats", feats));
    this.earned.push(...feats.map((id) => featText(FEATS[id])));
    if (view.outcome?.result === "won")
      this.store.change((profile) => withVictory(profile, view.hero, view.difficulty));
  }

  noteSolved(puzzle: string, turns: number): void {
    this.store.change((profile) => withSolution(profile, puzzle, turns));
  }

  /** What there is to tell the player, each thing once. */
  takeNews(): (readonly [string, Tone])[] {
    return [
      ...this.earned.splice(0).map((text) => [text, "good"] as const),
      ...this.store.takeNotices().map((text) => [text, "warning"] as const),
    ];
  }
}
