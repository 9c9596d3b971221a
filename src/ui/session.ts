import type { Goal } from "../auto/trip";
import { TERRAIN } from "../content/terrain";
import type { Command } from "../game/command";
import { predict } from "../game/predict";
import type { PlayerView } from "../game/view";
import { type Point, toward } from "../map/geometry";
import { TileType } from "../map/tile";
import type { Journal, Tone } from "../save/journal";
import type { GameEvent, Refusal } from "../systems/events";
import type { Input } from "../terminal/input";
import { type Action, type Bindings, INTERRUPT_KEY } from "./bindings";
import { reasonToAsk } from "./caution";
import type { Theme } from "./draw/theme";
import type { Host } from "./host";
import { Journey } from "./journey";
import type { Keyboard } from "./keypress";
import { teach } from "./lessons";
import { Log } from "./log";
import { Ending } from "./modes/ending";
import type { Controls, Mode } from "./modes/mode";
import { altar, dropping } from "./modes/pack";
import { Playing } from "./modes/playing";
import { type Asking, Question } from "./modes/question";
import type { Moment, Picture } from "./overlay";
import type { Preferences } from "./preferences";
import type { Pointed } from "./renderer";
import { OPENING, tell } from "./story";
import { capitalised } from "./text";
import { placeName } from "./words/names";
import { REFUSALS } from "./words/reasons";

const TURNS_KEPT = 12;

type MouseAction = Extract<Input, { kind: "mouse" }>["action"];
const WHEEL_AND_RIGHT_CLICK = {
  wheelUp: ["up", undefined],
  wheelDown: ["down", undefined],
  rightClick: ["escape", "cancel"],
} as const;

/** One run on the screen: keys in, commands to the host, and a picture out. */
export class Session implements Controls {
  readonly keys: Bindings;
  readonly log: Log;
  readonly journey: Journey;
  /** The tiles struck by the last command, until the animation ends. */
  flashes: readonly Point[] = [];
  private readonly playing: Playing;
  private mode: Mode;
  private readonly lastTurns: Moment[] = [];
  private lastKey = "";

  constructor(
    private readonly host: Host,
    public theme: Theme,
    private readonly preferences: Preferences,
    journal: Journal,
    private readonly keyboard: Keyboard,
    listener?: (message: string) => void,
  ) {
    this.keys = keyboard.bindings;
    this.log = new Log(journal, listener);
    this.journey = new Journey(this);
    this.playing = new Playing(this, this.journey);
    this.mode = this.playing;
    if (journal.messages.length === 0) this.say(OPENING);
    this.afterTurn([], undefined);
  }

  get view(): PlayerView {
    return this.host.view();
  }

  get journal(): Journal {
    return this.log.journal;
  }

  /** `queued` is for a key that arrived along with an earlier one. */
  press(name: string, now: number, queued: boolean): void {
    const key = this.keyboard.read(name, now, queued);
    if (!key) return;
    const wasLastKey = name === this.lastKey;
    this.lastKey = name;
    this.flashes = [];
    if (name === INTERRUPT_KEY || (key.action === "quit" && !(this.mode instanceof Question))) {
      this.journey.interrupt();
      this.host.quit();
    } else if (!this.journey.isUnderWay) this.mode.press(key);
    // The key that began a trip does not end it by still being down.
    else if (!(wasLastKey && key.hasty)) this.halt();
  }

  point(at: Pointed, action: MouseAction): void {
    if (this.journey.isUnderWay) {
      if (action !== "move") this.halt();
    } else if (action === "move" || action === "click") {
      this.mode.point?.(at, action === "click");
    } else if (this.mode !== this.playing) {
      const [name, meaning] = WHEEL_AND_RIGHT_CLICK[action];
      this.mode.press({ name, action: meaning, hasty: false });
    }
  }

  /** For a player who cannot see the map. */
  introduceSurveys(): void {
    const key = (action: Action): string => this.keys.label(action);
    this.log.listener?.(
      `${capitalised(placeName(this.view.zone, this.view.depth))}. ${key("listThreats")} lists threats, ${key("listExits")} exits, ${key("listItems")} items, ` +
        `${key("surroundings")} the tiles around you and ${key("status")} your status. ${key("explore")} explores, and ${key("help")} is help.`,
    );
  }

  /** With `bare`, the play screen alone, without any menu or ending over it. */
  picture(bare: boolean = false): Picture {
    const overlay = bare ? { hints: [] } : this.mode.show();
    return {
      view: this.view,
      messages: this.journal.messages,
      overlay,
      flashes: bare ? [] : this.flashes,
      flag: this.host.flag(),
    };
  }

  say(text: string, tone: Tone = "plain"): void {
    this.log.say(text, tone, this.view.turn);
  }

  open(mode?: Mode): void {
    this.mode = mode ?? (this.view.outcome ? new Ending(this, this.host, this.lastTurns) : this.playing);
  }

  ask(asking: Asking): void {
    this.open(new Question(this, asking));
  }

  latch(): void {
    this.keyboard.latch();
  }

  travel(goal: Goal): void {
    this.journey.begin(goal);
  }

  attempt(command: Command): void {
    const text = reasonToAsk(this.view, command);
    if (!text) {
      this.perform(command);
      return;
    }
    // `y` is also a move, and must not answer the question that it raised.
    const yes = this.lastKey === "y" ? ["enter"] : command.type === "interact" ? ["enter"] : ["enter", "y"];
    if (this.lastKey === "enter") this.latch();
    this.ask({ text, yes, does: "do it", deliberate: true, onYes: () => this.perform(command) });
  }

  perform(command: Command): void {
    const before = this.view;
    const result = this.host.step(command);
    if (!result.ok) {
      this.journey.interrupt();
      this.refuse(command, result.refusal);
      return;
    }
    if (this.lastKey === "enter") this.latch();
    this.playing.notice(before, this.view);
    this.afterTurn(result.events, before);
    if (result.events.some((event) => event.type === "arrived") && !this.view.outcome) this.journey.arrived();
  }

  private afterTurn(events: readonly GameEvent[], before: PlayerView | undefined): void {
    const { view, log } = this;
    tell(log, events, before, view);
    if (this.preferences.hints && !view.outcome) teach(log, view, this.keys);
    if (this.preferences.animation) this.flashes = flashesOf(events);
    this.lastTurns.push({ view, messages: log.journal.messages });
    if (this.lastTurns.length > TURNS_KEPT) this.lastTurns.shift();
    if (!view.outcome) return;
    this.journey.interrupt();
    this.latch();
    this.open();
  }

  /** Some refusals are the start of a choice. */
  private refuse(command: Command, refusal: Refusal): void {
    const { view } = this;
    if (refusal === "chooseRelic" || refusal === "packFull") {
      this.latch();
      this.open(refusal === "chooseRelic" ? altar(this) : dropping(this, "Your pack is full. Trade what for it?"));
    } else if (refusal === "hole" && command.type === "move") {
      const jump: Command = { type: "jump", direction: command.direction };
      const result = predict(view, jump);
      const cost = !result.ok ? "" : result.dies ? " It would KILL you." : ` You would take ${result.damage}.`;
      this.ask({
        text: `Jump down to the next floor?${cost}`,
        yes: ["enter"],
        does: "jump",
        onYes: () => this.perform(jump),
      });
    } else if (refusal === "blocked" && command.type === "move") {
      const type = view.map.typeAt(toward(view.player.position, command.direction));
      const canShove = type === TileType.Boulder || TERRAIN[type].onTopple;
      this.say(
        canShove ? `The ${TERRAIN[type].name} is in the way. ${this.keys.label("shove")} shoves it.` : REFUSALS.blocked,
      );
    } else {
      this.say(REFUSALS[refusal]);
    }
  }

  private halt(): void {
    this.journey.interrupt();
    this.say("You stop: a key was pressed.");
  }
}

function flashesOf(events: readonly GameEvent[]): Point[] {
  const onThisFloor = events.slice(events.findIndex((event) => event.type === "arrived") + 1);
  return onThisFloor.flatMap((event) => {
    if (event.type === "struck") return event.tiles;
    return event.type === "hurt" || event.type === "fell" || event.type === "landed" ? event.who.at : [];
  });
}
