import { dequal } from "dequal";
import { cached } from "../../data/cached";
import type { Command } from "../../game/command";
import { predict } from "../../game/predict";
import type { Scene } from "../../game/view";

type Foreseen = ReturnType<typeof predict>;

function contentsOf({ player, monsters, items, bombs, rigging, floor }: Scene): unknown {
  const { patches, relics, places } = floor;
  // A view leaves out the key of a wind-up that has ended.
  return [
    player,
    monsters.map((each) => ({ ...each, windUp: each.windUp })),
    items,
    bombs,
    rigging,
    patches,
    relics,
    places,
  ];
}

/** The turns that a search has imagined. When a fight goes as foreseen, the next search is spared those that it shares. */
export class Foresight {
  private fresh = new Map<Scene, Map<string, Foreseen>>();
  private stale = new Map<Scene, Map<string, Foreseen>>();
  private expected: Scene | undefined;

  predict(scene: Scene, command: Command): Foreseen {
    const turns = cached(this.fresh, scene, () => this.stale.get(scene) ?? new Map());
    const key = "direction" in command ? command.type + command.direction : JSON.stringify(command);
    return cached(turns, key, () => predict(scene, command));
  }

  /** Notes the command that is given. What falls changes the floor below, which no scene shows. */
  expect(scene: Scene, command: Command): Foreseen {
    const turn = this.predict(scene, command);
    const isPlain = turn.ok && !turn.leaves && !turn.events.some(({ type }) => type === "fell" || type === "pegged");
    this.expected = isPlain ? turn.after : undefined;
    return turn;
  }

  /** Begins a turn. It gives the scene that was expected in place of the one that is seen, if the two are alike. */
  recognise(scene: Scene): Scene {
    const { expected } = this;
    [this.stale, this.fresh, this.expected] = [this.fresh, new Map(), undefined];
    const isAlike =
      expected?.floor.map.tiles === scene.floor.map.tiles && dequal(contentsOf(expected), contentsOf(scene));
    return isAlike ? expected : scene;
  }
}
