import { loadOn } from "../../../content/loads";
import { verbSlot } from "../../../game/candidates";
import { type Point, same } from "../../../map/geometry";
import { playHints } from "../../advice/hints";
import { history } from "../../dialogs/reading";
import type { Host } from "../../host";
import { directionOf, type Keypress, runDirectionOf, unboundNote } from "../../input/keypress";
import type { Controls, Mode } from "../../mode";
import type { Hint, Overlay, Pointed } from "../../picture";
import { bestBlow } from "../../preview/blows";
import { explained } from "../../preview/glossary";
import { SURVEYS } from "../../preview/surveys";
import { capitalised, type TextLine } from "../../text";
import { itemFacts } from "../../words/facts";
import { slotName } from "../../words/names";
import { Aiming } from "../aim/aiming";
import { clickTile, tileOf } from "../aim/clicks";
import { beginFetch, forecastFetchAhead } from "../aim/fetching";
import { inspect, Looking } from "../aim/looking";
import { beginPull } from "../aim/pulling";
import { Shoving } from "../aim/shoving";
import { beginThrow } from "../aim/throwing";
import { Wedging } from "../aim/wedging";
import { atlas } from "../atlas/atlas";
import { Help } from "../help/help";
import { dropping, inventory } from "../pack/pack";
import type { AutoTravel } from "./auto-travel";
import { DiagonalMove } from "./diagonal";

/** The ordinary mode: keys are commands. */
export class Playing implements Mode {
  /** Shown until the next key. */
  private note: readonly TextLine[] | undefined;
  private hovered: Point | undefined;

  constructor(
    private readonly controls: Controls,
    private readonly host: Host,
    private readonly autoTravel: AutoTravel,
    /** The game is not saved, so another put in its place would end it. */
    private readonly isAside: boolean,
  ) {}

  press(key: Keypress): void {
    const { controls } = this;
    const { view } = controls;
    const { action } = key;
    const [direction, run] = [directionOf(key), runDirectionOf(key)];
    this.note = undefined;
    this.hovered = undefined;
    if (direction) controls.attempt({ type: "move", direction });
    else if (run) controls.travel({ to: "run", direction: run });
    else if (action === "wait" || action === "interact") controls.attempt({ type: action });
    else if (action === "stand" || action === "explore") controls.travel({ to: action });
    else if (action === "goDown") controls.travel({ to: "down" });
    else if (action === "goUp") controls.travel({ to: "up" });
    else if (action === "resume") this.resume();
    else if (action === "quaff") this.quaff(key);
    else if (action === "pickUp") this.pickUp();
    else if (action === "strike") this.strike();
    else if (action === "verb") this.aimVerb(key);
    else if (action === "fetch") beginFetch(controls);
    else if (action === "throw") beginThrow(controls);
    else if (action === "wedge") controls.open(new Wedging(controls));
    else if (action === "pull") beginPull(controls);
    // There is no redo, so a held key takes back one turn.
    else if (action === "undo" && !key.held) controls.perform({ type: "undo" });
    else if (action === "diagonal") controls.open(new DiagonalMove(controls));
    else if (action === "shove") controls.open(new Shoving(controls));
    else if (action === "look" || action === "travel") controls.open(new Looking(controls, false));
    else if (action === "nextTarget" || action === "previousTarget") controls.open(new Looking(controls, true));
    else if (action === "inventory") controls.open(inventory(controls));
    else if (action === "drop") controls.open(dropping(controls));
    else if (action === "atlas") controls.open(atlas(controls));
    else if (action === "history") controls.open(history(controls));
    else if (action === "menu" && !key.doubled) this.host.openMenu();
    else if (action === "lessons" && !key.hasty) this.lessons();
    else if (action === "help") controls.open(new Help(controls));
    else if (action && isSurvey(action)) this.note = SURVEYS[action](view).map((text) => [text]);
    else if (!action) this.note = [[[unboundNote(key, controls.keys), "dim"]]];
  }

  /** The pointer describes, and a click acts. */
  point(at: Pointed, clicked: boolean): void {
    const { controls } = this;
    const { view } = controls;
    const tile = tileOf(view, at);
    const slot = at.slot === undefined ? undefined : view.player.hero.pack[at.slot];
    this.note =
      slot && !clicked
        ? [[[capitalised(slotName(slot)), "title"], `. ${itemFacts(slot.kind, view.rules)}`]]
        : at.term && [explained(at.term, view)];
    this.hovered = tile && view.map.isExplored(tile) && !clicked ? tile : undefined;
    if (!clicked) return;
    if (at.slot !== undefined) controls.open(inventory(controls, at.slot));
    else if (at.direction === "stay") controls.attempt({ type: "wait" });
    else if (at.term === "wedges") controls.open(new Wedging(controls));
    else if (at.term === "load") beginFetch(controls);
    else if (tile && loadOn(view.map.typeAt(tile))) beginFetch(controls, tile);
    else if (tile) clickTile(controls, tile);
  }

  show(): Overlay {
    const { view, keys } = this.controls;
    const { isUnderWay, resumable } = this.autoTravel;
    const hints: Hint[] = isUnderWay ? [["any key", "stop"]] : playHints(view, keys, resumable);
    if (this.host.offersLessons() && keys.keysOf("lessons")[0]) hints.unshift([keys.label("lessons"), "lessons"]);
    return this.hovered ? { ...inspect(this.controls, this.hovered), hints } : { hints, prompt: this.note };
  }

  forecastAhead(): Iterator<void> | undefined {
    return this.autoTravel.isUnderWay ? undefined : forecastFetchAhead(this.controls.view);
  }

  private lessons(): void {
    if (this.isAside && this.controls.view.turn > 0) this.host.openMenu("puzzles");
    else this.host.playLesson();
  }

  private resume(): void {
    const goal = this.autoTravel.resumable;
    if (goal) this.controls.travel(goal, true);
    else this.controls.say(`There is no trip to resume. ${this.controls.keys.label("explore")} explores.`);
  }

  private strike(): void {
    const blow = bestBlow(this.controls.view);
    // With full hands, a throw is the only blow.
    if (this.controls.view.player.hero.load) beginThrow(this.controls);
    else if (blow) this.controls.attempt({ type: "move", direction: blow.direction });
    else this.controls.say("There is nothing in reach to strike. Walk up to it first.");
  }

  private aimVerb({ held }: Keypress): void {
    const { controls } = this;
    const { player, rules } = controls.view;
    const slot = verbSlot(controls.view);
    if (slot < 0) controls.say(`You have put down your ${rules.gear[rules.kit.verb].name}.`);
    else if (player.hero.pack[slot]?.count === 0 || player.hero.load) controls.attempt({ type: "use", slot });
    else if (!held) controls.open(new Aiming(controls, slot, rules.kit.verb));
  }

  private quaff({ hasty }: Keypress): void {
    const slot = this.controls.view.player.hero.pack.findIndex(({ kind }) => kind === "draught");
    if (slot < 0) this.controls.say("You have no potion.");
    else if (!hasty) this.controls.attempt({ type: "use", slot });
  }

  /** As Enter, but for items alone, so that it never changes floor. */
  private pickUp(): void {
    const { items, player } = this.controls.view;
    if (items.some((item) => same(item.position, player.position))) this.controls.attempt({ type: "interact" });
    else this.controls.say("There is nothing here to pick up.");
  }
}

function isSurvey(action: string): action is keyof typeof SURVEYS {
  return Object.hasOwn(SURVEYS, action);
}
