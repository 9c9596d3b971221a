import { dequal } from "dequal";
import type { RelicId } from "../../content/relics";
import { cached } from "../../data/cached";
import { forecastDrop } from "../../game/across";
import type { Command } from "../../game/command";
import { foreseen } from "../../game/predict";
import type { Scene } from "../../game/view";

/** All that a command would change, here and below. What was already on its way down is left out of it. */
function upshot(scene: Scene, command: Command): unknown {
  const result = foreseen(scene, command);
  if (!result.ok) return result;
  const drop = forecastDrop(scene, result.after);
  const changes = drop?.changes.map(({ before, after }) => [
    after && after.health - (before?.health ?? 0),
    after?.conditions.filter((each) => !before?.conditions.includes(each)),
  ]);
  const { landsOn, damage, monsters } = result.arrival ?? {};
  return [result.events, result.after.player.conditions, changes, drop?.laid, drop?.ruined, landsOn, damage, monsters];
}

/** Kept for each view, since every movement of the mouse asks again. */
const barer = new WeakMap<Scene, readonly Scene[]>();

function without(scene: Scene, relic: RelicId): Scene {
  const { player, queue } = scene;
  const hero = { ...player.hero, relics: player.hero.relics.filter((each) => each !== relic) };
  // Landings are remembered for each queue, and these are played by other rules.
  return { ...scene, player: { ...player, hero }, queue: [...queue] };
}

/** Names the relics that a command would bring into play: those without which it would go otherwise. */
export function relicsText(scene: Scene, command: Command): string | undefined {
  const { relics } = scene.player.hero;
  if (relics.length === 0) return undefined;
  const real = upshot(scene, command);
  const others = cached(barer, scene, () => relics.map((relic) => without(scene, relic)));
  const atWork = relics.filter((_, index) => !dequal(real, upshot(others[index] ?? scene, command)));
  return atWork.length > 0 ? `At work: ${atWork.map((id) => scene.rules.relics[id].name).join(", ")}.` : undefined;
}
