import type { RunOptions } from "../../game/snapshot";
import { EMPTY_JOURNAL, type Journal } from "../../save/run/journal";
import { RunStore } from "../../save/store";
import { CurrentRun } from "./current-run";

/** A data folder's one run. The folder is not locked until that is wanted, so a puzzle can be played beside it. */
export class SaveSlot {
  store: RunStore | undefined;
  run: CurrentRun | undefined;
  /** What the run was loaded with. */
  found: { readonly journal: Journal; readonly notice?: string } = { journal: EMPTY_JOURNAL };
  onProblemChange: (() => void) | undefined;

  constructor(private readonly dataDir: string) {}

  /** Locks the folder and loads the run in progress, if there is one. Throws a `SaveError` if either is refused. */
  open(): RunStore {
    if (this.store) return this.store;
    const store = RunStore.open(this.dataDir);
    try {
      const loaded = store.load();
      if (loaded) [this.run, this.found] = [new CurrentRun(store, loaded.game), loaded];
    } catch (error) {
      store.close();
      throw error;
    }
    store.onProblemChange = (): void => this.onProblemChange?.();
    this.store = store;
    return store;
  }

  /** Any run before it must be finished. */
  begin(options: RunOptions): CurrentRun {
    this.run = new CurrentRun(this.open(), options);
    this.found = { journal: EMPTY_JOURNAL };
    return this.run;
  }
}
