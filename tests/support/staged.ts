import type { ItemId } from "../../src/content/items";
import { isMonsterId, type MonsterId } from "../../src/content/monsters";
import { MONSTER_SIGNS, terrainSign } from "../../src/content/notation";
import { RELIC_IDS } from "../../src/content/relics";
import type { Command } from "../../src/game/command";
import { Game } from "../../src/game/game";
import type { PlayerView } from "../../src/game/view";
import { DIRECTIONS, type Point, toward } from "../../src/map/geometry";
import { isMonster, type Monster, type Player, type Thing } from "../../src/systems/components";
import { type GameEvent, type Refusal, type Who, who } from "../../src/systems/events";

/** A game on a little map, played in words and asked about the truth. */
export class Staged {
  /** Of the latest call of `play`. */
  events: GameEvent[] = [];

  constructor(readonly game: Game) {}

  /**
   * Reads "wait", "enter", "east", "shove east", "jump east", "claim horn", "drop sling", "use draught",
   * "use hook bull" (at a monster) or "use bomb east 3" (at a tile); "lift east", "put east", "hang east",
   * "wedge east"; and "throw" or "pull" with a monster, or with a direction and a distance.
   */
  command(words: string): Command {
    const [verb = "", object = "", aim = "", tiles = "1"] = words.split(" ");
    const way = (word: string) => DIRECTIONS.find((each) => each === word);
    const [direction, relic] = [way(verb) ?? way(object), RELIC_IDS.find((id) => id === object)];
    const slot = this.player.hero.pack.findIndex((each) => each.kind === object);
    if (verb === "wait" || verb === "enter") return { type: verb === "wait" ? "wait" : "interact" };
    if (verb === "claim" && relic) return { type: "claim", relic };
    if (verb === "drop") return { type: "drop", slot };
    if (verb === "use") {
      const line = way(aim);
      if (isMonsterId(aim)) return { type: "use", slot, target: this.monster(aim).position };
      return { type: "use", slot, ...(line && { target: toward(this.player.position, line, Number(tiles)) }) };
    }
    if (verb === "throw" || verb === "pull") {
      const target = isMonsterId(object)
        ? this.monster(object).position
        : toward(this.player.position, direction, Number(aim));
      return { type: verb, target };
    }
    if (!direction) throw new Error(`"${words}" is not a command.`);
    return { type: way(verb) ? "move" : verb, direction };
  }

  /** Throws if a command is refused. */
  play(...commands: readonly string[]): this {
    this.events = [];
    for (const words of commands) {
      const result = this.game.step(this.command(words));
      if (!result.ok) throw new Error(`"${words}" was refused: ${result.refusal}.`);
      this.events.push(...result.events);
    }
    return this;
  }

  wait(turns: number): this {
    return this.play(...Array<string>(turns).fill("wait"));
  }

  /** Tries a command, and says why it was refused, if it was. */
  refusal(words: string): Refusal | undefined {
    const result = this.game.step(this.command(words));
    return result.ok ? undefined : result.refusal;
  }

  /** The same scene, with something about the player changed. */
  withPlayer(change: Partial<Player>): Staged {
    const run = this.game.snapshot();
    const changed = (thing: Thing) => (thing.hero ? { ...thing, ...change } : thing);
    const floors = run.floors.map((floor) => ({ ...floor, entities: floor.entities.map(changed) }));
    return new Staged(new Game({ ...run, floors }, this.game.rules));
  }

  get view(): PlayerView {
    return this.game.view();
  }

  get player(): Player {
    return this.view.player;
  }

  /** The health that the player lacks. */
  get wounds(): number {
    return this.player.health.max - this.player.health.current;
  }

  /** Everything of a kind, on any floor or between two. */
  all(kind: Who["kind"]): Thing[] {
    const { floors, falling } = this.game.snapshot();
    return [...floors.flatMap((floor) => floor.entities), ...falling].filter((thing) => who(thing).kind === kind);
  }

  monster(kind: MonsterId, index: number = 0): Monster {
    const monster = this.all(kind).filter(isMonster)[index];
    if (!monster) throw new Error(`There is no ${kind}.`);
    return monster;
  }

  at(kind: Who["kind"]): Point | undefined {
    return this.all(kind)[0]?.position;
  }

  /** The depth that something is on, or is falling to. Nothing, if it is gone. */
  floorOf(kind: Who["kind"]): number | undefined {
    const [thing] = this.all(kind);
    return thing?.falling?.toDepth ?? thing?.floor.floorIndex;
  }

  /** The damage that the latest `play` was seen to do to a kind. */
  damageTo(kind: MonsterId | "player"): number {
    return this.events.reduce(
      (sum, each) => sum + (each.type === "hurt" && each.who.kind === kind ? each.amount : 0),
      0,
    );
  }

  saw(type: GameEvent["type"]): boolean {
    return this.events.some((event) => event.type === type);
  }

  /** Charges or number in the pack. */
  carried(kind: ItemId): number {
    return this.player.hero.pack.find((slot) => slot.kind === kind)?.count ?? 0;
  }

  /** The ASCII sign of the terrain that is really at a tile of the player's floor. */
  terrain(x: number, y: number): string {
    const floor = this.game.currentZone.floors[this.game.currentFloor];
    return floor ? terrainSign(floor.map.typeAt({ x, y })) : " ";
  }

  /** A row of the player's floor as it really is, drawn like the little map, up to the wall after its last open tile. */
  row(y: number): string {
    const things = this.game.world.on(this.player.floor).all();
    const glyphs = Array.from({ length: 56 }, (_, x) => {
      const here = things.filter(({ position }) => position.x === x && position.y === y);
      const top = here.find((thing) => !thing.item) ?? here[0];
      if (top?.monster) return MONSTER_SIGNS[top.monster] ?? "?";
      return top ? (top.hero ? "@" : top.bomb ? "!" : "*") : this.terrain(x, y);
    });
    return glyphs.join("").replace(/#+$/, "#");
  }
}
