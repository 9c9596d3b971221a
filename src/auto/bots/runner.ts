import type { Command } from "../../game/command";
import { predict } from "../../game/predict";
import type { PlayerView, Scene } from "../../game/view";
import type { Aims } from "./appraise";
import { Careful } from "./careful";
import type { Forecast } from "./forecast";
import { rehearse } from "./walking";

const TURNS_AHEAD = 4;

/** Careful, but keeps to its errand for as long as it can do so unhurt. Paying in health to get past wins less often. */
export class Runner extends Careful {
  protected override evade(view: PlayerView, scene: Scene, odds: Forecast, aims: Aims): Command | undefined {
    const errand = this.errand(view);
    if (!errand) return undefined;
    const { position, health } = scene.player;
    const steps = errand.way.at(position);
    if (steps === 0) {
      const result = errand.task && predict(scene, errand.task);
      return result?.ok && !result.dies && result.damage <= odds.damage ? errand.task : undefined;
    }
    const line = rehearse(scene, errand.way, TURNS_AHEAD, aims);
    const { player } = line.scene;
    const getsThrough = errand.way.at(player.position) <= Math.max(0, steps - TURNS_AHEAD);
    const toll = health.current - player.health.current;
    return getsThrough && !line.over && toll <= 0 ? line.first : undefined;
  }
}
