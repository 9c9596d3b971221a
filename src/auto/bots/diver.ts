import type { ZoneId } from "../../content/zones";
import type { Command } from "../../game/command";
import { predict } from "../../game/predict";
import type { PlayerView, Scene } from "../../game/view";
import { contains } from "../../map/geometry";
import type { Stream } from "../../random/stream";
import type { Monster } from "../../systems/components";
import { holdsPost } from "../../systems/posts";
import type { Aims } from "./appraise";
import { Careful } from "./careful";
import { lairOn } from "./descent";
import type { Habits } from "./errands";
import type { Forecast } from "./forecast";
import { bestLine } from "./lookahead";

/** What it will give, in health, for each step toward the way on. */
const HASTE = 1.2;

/** Careful, but slips past every keeper: by a hole if there is one or it can make one, and otherwise on foot. */
export class Diver extends Careful {
  constructor(dungeons: readonly ZoneId[], stream: Stream, habits: Habits = {}) {
    super(dungeons, stream, { ...habits, dives: true });
  }

  protected override minds(scene: Scene, monster: Monster): boolean {
    const lair = lairOn(scene);
    const staysIn = lair && contains(lair, monster.position) && holdsPost(scene, monster) && !monster.windUp;
    return !staysIn && super.minds(scene, monster);
  }

  protected override evade(view: PlayerView, scene: Scene, _odds: Forecast, aims: Aims): Command | undefined {
    const lair = lairOn(scene);
    const errand = lair && contains(lair, scene.player.position) ? this.errand(view) : undefined;
    if (!errand) return undefined;
    const exit = errand.task && errand.way.at(scene.player.position) === 0 ? predict(scene, errand.task) : undefined;
    if (exit?.ok && !exit.dies) return errand.task;
    return bestLine(scene, { ...aims, goal: errand.way, haste: HASTE }, { widths: [3, 2], reach: "tools" }).first;
  }
}
