import { dequal } from "dequal";
import type { GearId } from "../../content/items";
import { SOON_SAFE } from "../../content/terrain";
import { candidateCommands } from "../../game/candidates";
import type { Command } from "../../game/command";
import { type Prediction, predict } from "../../game/predict";
import type { PlayerView, Scene } from "../../game/view";
import { Distances } from "../../map/distances";
import { includes, type Point } from "../../map/geometry";
import { TileType } from "../../map/tile";
import { WAIT } from "../bots/bot";
import { bearsOnFight, isSetUp, targeting } from "../bots/choices";
import { forecast, lingering } from "../bots/forecast";
import { waysUp } from "../passages";
import { breaksQuiet, hasBerth, QUIET_TURNS } from "./safety";

/** The most turns in a way out. */
const LONGEST_LINE = 20;
/** How many lines are followed past each turn, for each of the two aims: to win the fight and to leave it. */
const WIDTH = 12;
/** And how many more, that have just lifted a load or made a trapdoor, and have yet to gain by it. */
const PENDING = 2;

/** What using something up costs a line, in health, so that it is done only where it helps. */
const SPENDING = 0.6;
/** The same for each change of command: of two lines as good, the one that is shorter to tell. */
const WORDINESS = 0.02;
const FORECAST_WEIGHT = 0.4;
const WORK_WEIGHT = 0.35;
const MARK_WEIGHT = 0.7;
const STEP_WEIGHT = 0.6;

interface Escape {
  readonly commands: readonly Command[];
  readonly scene: Scene;
  readonly fighting: number;
  readonly fleeing: number;
}

/** A search for the lines from one turn that end the fight with the player alive. It knows that turn's view alone. */
export class Search {
  /** Turns imagined so far: the measure of its effort. */
  effort = 0;
  private readonly exits: readonly Point[];
  private readonly toExit: Distances;
  private readonly reached = new Set<string>();

  constructor(
    private readonly view: PlayerView,
    /** A line must begin by using this. */
    private readonly opener?: GearId,
  ) {
    this.exits = [...waysUp(view), ...view.map.find(TileType.StairsDown, TileType.Entrance, TileType.Trail)];
    this.toExit = new Distances(view.map.tiles, this.exits, SOON_SAFE);
  }

  /** The lines, shortest first. Between them it often gives nothing, so that it can be paused. */
  *lines(): Generator<readonly Command[] | undefined> {
    let beam: Escape[] = [{ commands: [], scene: this.view, fighting: 0, fleeing: 0 }];
    for (let turn = 0; turn < LONGEST_LINE && beam.length > 0; turn++) {
      const longer: Escape[] = [];
      for (const line of beam) {
        for (const command of this.choices(line)) {
          const result = this.imagine(line.scene, command);
          if (!result || isDoomed(result)) continue;
          const commands = [...line.commands, command];
          if (result.wins || (result.leaves && !result.arrival?.reach.length)) yield commands;
          else if (!result.leaves && this.isNew(result.after)) longer.push(this.weigh(commands, result.after));
        }
        yield undefined;
      }
      const best = (lines: Escape[], aim: "fighting" | "fleeing", width: number = WIDTH): Escape[] =>
        lines.toSorted((a, b) => b[aim] - a[aim]).slice(0, width);
      const pending = longer.filter(({ commands }) => commands.slice(-1).some(isSetUp));
      beam = [
        ...new Set([...best(longer, "fighting"), ...best(longer, "fleeing"), ...best(pending, "fighting", PENDING)]),
      ];
      for (const { commands, scene } of beam) yield this.isOver(scene) ? commands : undefined;
    }
  }

  private imagine(scene: Scene, command: Command): Prediction | undefined {
    this.effort++;
    const result = predict(scene, command);
    return result.ok && !result.dies ? result : undefined;
  }

  private choices({ commands, scene }: Escape): Command[] {
    const { position, hero } = scene.player;
    const choices = candidateCommands(scene, targeting(scene, "all"));
    if (this.opener && commands.length === 0)
      return choices.filter((choice) => choice.type === "use" && hero.pack[choice.slot]?.kind === this.opener);
    const hasUse = includes(this.exits, position) || scene.floor.map.typeAt(position) === TileType.Shrine;
    return choices.filter((choice) => (choice.type === "interact" ? hasUse : bearsOnFight(scene, choice)));
  }

  /** A line that comes back to where another has been only puts things off. */
  private isNew({ player, monsters, bombs, floor, rigging }: Scene): boolean {
    const key = JSON.stringify([
      [player.position, player.health.current, player.conditions, player.hero, bombs, floor.patches.length],
      rigging.map(({ position }) => position),
      monsters.map((each) => [each.position, each.health.current, each.conditions, each.cooldowns, each.windUp?.turns]),
    ]);
    return this.reached.size < this.reached.add(key).size;
  }

  private weigh(commands: readonly Command[], scene: Scene): Escape {
    const { player, monsters } = scene;
    const { damage, work, nearest } = forecast(scene);
    const marks = monsters.filter(({ windUp }) => windUp && includes(windUp.tiles, player.position)).length;
    const spent = commands.filter(({ type }) => type === "use").length;
    const changes = commands.filter((command, turn) => !dequal(command, commands[turn - 1])).length;
    const costs = marks * MARK_WEIGHT + spent * SPENDING + changes * WORDINESS;
    const health = player.health.current - lingering(player) - costs;
    const lead = Math.min(nearest, 8);
    const away = this.toExit.reaches(player.position) ? this.toExit.at(player.position) : LONGEST_LINE;
    return {
      commands,
      scene,
      fighting: health - damage * FORECAST_WEIGHT - work * WORK_WEIGHT - lead * 0.05,
      fleeing: health + (Math.min(lead, away < LONGEST_LINE ? 2 : lead) - Math.min(away, LONGEST_LINE)) * STEP_WEIGHT,
    };
  }

  private isOver(from: Scene): boolean {
    let scene = from;
    for (let turn = 0; turn < QUIET_TURNS; turn++) {
      const result = this.imagine(scene, WAIT);
      if (!result || breaksQuiet(result.events)) return false;
      scene = result.after;
    }
    return hasBerth(scene);
  }
}

/** It leaves the floor with a burn or poison that will kill. */
function isDoomed({ leaves, after: { player }, arrival }: Prediction): boolean {
  return leaves && player.health.current - (arrival?.damage ?? 0) <= lingering(player);
}
