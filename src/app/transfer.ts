// Export and import, for the menu and the command line alike. docs/saves.md says what each does to each kind of file.

import { dequal } from "dequal";
import { HEROES } from "../content/heroes";
import { counted } from "../data/english";
import { Mistake, shortened } from "../data/typed-text";
import { castOf } from "../game/rules";
import { compareRuns, installRun, type Runs } from "../save/export/arriving-run";
import {
  decodeExport,
  encodeExport,
  type Files,
  isPuzzleName,
  PROFILE,
  PUZZLES,
  RUN,
  SETTINGS as SETTINGS_PATH,
} from "../save/export/format";
import { gatherFiles } from "../save/export/gather";
import { addFinishedRuns, addPuzzle } from "../save/export/merge";
import { headingIn } from "../save/files/blocks";
import { Flaw, plainText, reasonOf, SaveError } from "../save/files/errors";
import { morguePath, replayPath, SCORES_PATH } from "../save/files/paths";
import { type Archive, MB, readBounded, type Storage, writeDurably } from "../save/files/storage";
import { decodeProfile, EMPTY_PROFILE, merged, type Profile } from "../save/profile/profile";
import { ProfileStore } from "../save/profile/store";
import type { Save } from "../save/run/encode";
import { RunStore } from "../save/store";
import type { PickedFile } from "../ui/platform";
import { DEFAULT_PREFERENCES, type Preferences, SETTINGS } from "../ui/preferences";
import { puzzleFrom } from "./own-puzzles";
import { withChoice, withChoices } from "./settings/chosen";
import { settingsFrom } from "./settings/parse";

/** Where the settings are read from. There may be no file there yet. */
export interface SettingsFile {
  readonly storage: Storage;
  readonly path: string;
  /** The player edits it, so an import never replaces it. */
  readonly isHandWritten: boolean;
}

function readSettings(file: SettingsFile | undefined): Uint8Array | undefined {
  try {
    return file && readBounded(file.storage, file.path, MB);
  } catch (error) {
    // Such as `--config /dev/null`.
    if (error instanceof Flaw) return undefined;
    throw error;
  }
}

export function exportAll(archive: Archive, settings: SettingsFile | undefined): Uint8Array {
  try {
    const { profile, problem } = new ProfileStore(archive);
    if (problem) throw new SaveError(problem);
    const files = gatherFiles(archive, profile);
    const text = readSettings(settings);
    if (text) files.set(SETTINGS_PATH, text);
    return encodeExport(files);
  } catch (error) {
    if (error instanceof SaveError) throw error;
    const reason = error instanceof Flaw ? `a file ${error.message}` : reasonOf(error);
    throw new SaveError(plainText(`Nothing was exported: ${reason}. Check ${archive.storage.locate("")}`));
  }
}

/** An export, or a lone puzzle or settings file, which a page has no other way to be given. */
function filesIn({ name, bytes }: PickedFile): Files {
  const isLone = headingIn(bytes).length === 0;
  if (isLone && /\.toml$/i.test(name)) return new Map([[SETTINGS_PATH, bytes]]);
  if (!isLone || !/\.txt$/i.test(name)) return decodeExport(bytes);
  const kept = name.replace(/\.txt$/i, ".txt");
  puzzleFrom(kept, bytes);
  return new Map([[`${PUZZLES}/${isPuzzleName(kept) ? kept : "puzzle.txt"}`, bytes]]);
}

function runText({ run }: Save): string {
  const seed = plainText(shortened(run.options.seed, 20));
  return `${HEROES[castOf(run.options).hero].name}, seed ${seed}, turn ${run.turn}`;
}

/** One file on its way in. All of it is checked, and nothing is changed, until `apply`. */
export class Import {
  /** To put to the player, if the run in progress is at stake. */
  readonly question: string | undefined;
  /** What the settings file says once the import is applied, if that changed it. */
  adopted: Preferences | undefined;
  private readonly files: Files;
  private readonly profile: Profile;
  private readonly settings: Preferences;
  private readonly runs: Runs;

  /** Throws a `SaveError`. */
  constructor(
    private readonly archive: Archive,
    private readonly settingsFile: SettingsFile | undefined,
    file: PickedFile,
  ) {
    try {
      this.files = filesIn(file);
      const [profile, settings] = [this.files.get(PROFILE), this.files.get(SETTINGS_PATH)];
      this.profile = profile ? decodeProfile(profile) : EMPTY_PROFILE;
      this.settings = settings ? settingsFrom(settings) : DEFAULT_PREFERENCES;
      this.runs = compareRuns(archive, this.files);
    } catch (error) {
      if (!(error instanceof Flaw || error instanceof Mistake)) throw error;
      const remedy = error instanceof Flaw && error.kind === "newer" ? "Upgrade Hollowdeep" : "Export it again";
      const trouble = error instanceof Flaw ? ` ${error.message}. ${remedy}.` : `: ${error.message}`;
      throw new SaveError(plainText(`Nothing was imported. ${file.name}${trouble}`));
    }
    const { here, arriving } = this.runs;
    const fate = this.isScored ? "is scored as abandoned" : "is dropped, with no score";
    this.question =
      here &&
      arriving &&
      `A run is in progress here (${runText(here)}), and the file has ${here.id === arriving.id ? "another copy of it" : "one too"} (${runText(arriving)}). If you take the file's, the one here ${fate}.`;
  }

  /** A run that went on in the other place, or was never played, is not one given up. */
  private get isScored(): boolean {
    const { here, arriving } = this.runs;
    if (!here || here.id === arriving?.id || this.files.has(morguePath(here.id))) return false;
    return here.run.turn > 0;
  }

  /** Needs the folder's lock to be free. Gives a sentence for each thing done. */
  apply(configured: Preferences, replacesRun: boolean): string[] {
    const store = new RunStore(this.archive);
    try {
      const done = [...this.addRuns(store, replacesRun), ...this.addPuzzles(), ...this.adoptSettings()];
      return [...done, ...this.addProfile(this.adopted ?? configured)];
    } catch (error) {
      if (error instanceof SaveError) throw error;
      throw new SaveError(`The import stopped part way: ${reasonOf(error)}. It is safe to import the file again.`);
    } finally {
      store.close();
    }
  }

  private addRuns(store: RunStore, replacesRun: boolean): string[] {
    const { storage } = this.archive;
    const { arriving, isSpent } = this.runs;
    const here = store.load() && this.runs.here;
    const isTaken = arriving !== undefined && (!here || replacesRun);
    const inPlay = here ? [here.id] : [];
    const added = addFinishedRuns(storage, this.files, inPlay, arriving && replayPath(arriving.id));
    if (isTaken) {
      if (this.isScored) store.finish("abandoned", []);
      else store.discard();
      if (store.isFailing) throw new Error(store.problem);
      installRun(storage, this.files, arriving);
    }
    const left = isSpent ? "has since ended here" : arriving ? "was left out, and yours is kept" : "is here already";
    return [
      ...(this.files.has(RUN)
        ? [isTaken ? `The run in progress is now ${runText(arriving)}.` : `Its run ${left}.`]
        : []),
      ...(this.files.has(SCORES_PATH) ? [`${counted(added, "finished run")} added.`] : []),
    ];
  }

  private addPuzzles(): string[] {
    const folder = `${PUZZLES}/`;
    const puzzles = [...this.files].filter(([path]) => path.startsWith(folder));
    const added = puzzles.filter(([path, bytes]) => addPuzzle(this.archive.storage, path.slice(folder.length), bytes));
    return puzzles.length > 0 ? [`${counted(added.length, "puzzle")} of your own added, under Puzzles.`] : [];
  }

  private adoptSettings(): string[] {
    const [file, bytes] = [this.settingsFile, this.files.get(SETTINGS_PATH)];
    if (!file || !bytes) return [];
    const { storage, path } = file;
    const present = readSettings(file);
    if (present && dequal([...present], [...bytes])) return ["The settings file is the same as yours."];
    if (present && file.isHandWritten) {
      writeDurably(storage, `${path}.imported`, bytes);
      return [plainText(`Your settings file is kept, with its keys. The other is ${storage.locate(path)}.imported`)];
    }
    writeDurably(storage, path, bytes);
    this.adopted = this.settings;
    return ["The settings file is in use."];
  }

  /** Whatever the other place had set, in its file or its menu, is chosen here as if in the menu. */
  private addProfile(configured: Preferences): string[] {
    const theirs = withChoices(this.settings, this.profile);
    const set = SETTINGS.filter((name) => name in this.profile.settings || theirs[name] !== DEFAULT_PREFERENCES[name]);
    const store = new ProfileStore(this.archive);
    store.change((ours) =>
      set.reduce((profile, name) => withChoice(profile, configured, name, theirs[name]), merged(ours, this.profile)),
    );
    const problem = store.close();
    return problem ? [problem] : this.files.has(PROFILE) ? ["Feats, records and settings are joined with yours."] : [];
  }
}
