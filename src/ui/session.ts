import type { Destination } from "../auto/destination";
import type { Command } from "../game/command";
import type { PlayerView } from "../game/view";
import type { Point } from "../map/geometry";
import type { Journal, Tone } from "../save/run/journal";
import type { GameEvent } from "../systems/events";
import { TRUE_COLOUR } from "../terminal/colour";
import { reasonToAsk } from "./advice/questions";
import { type Asking, Question } from "./dialogs/question";
import type { Aside, Host } from "./host";
import type { Bindings } from "./input/bindings";
import type { Keyboard, TimedInput } from "./input/keyboard";
import { InputRouter } from "./input-router";
import { Log } from "./log/log";
import { openingText, teach, tell } from "./log/turn-log";
import type { Controls, Mode } from "./mode";
import type { LandingToll } from "./motion/effects";
import { landingsIn, tollOfLanding } from "./motion/landing";
import { Motion } from "./motion/motion";
import type { Buttons, Overlay, Picture, Pointed } from "./picture";
import type { Preferences } from "./preferences";
import { RunEnding } from "./screens/ending/ending";
import { AutoTravel } from "./screens/play/auto-travel";
import { Playing } from "./screens/play/playing";
import { answerRefusal } from "./screens/play/refusals";
import { canShow } from "./theme/glyphs";
import type { Theme } from "./theme/theme";
import { buttonsOf } from "./touch/buttons";

/** The orders for which a landing's total stays on the screen. A trip is one order. */
const TOLL_STAYS = 6;

const REPEATABLE: readonly Command["type"][] = ["move", "wait", "shove", "undo"];

/** One run on the screen: keys in, commands to the host, and a picture out. */
export class Session implements Controls {
  readonly keys: Bindings;
  readonly log: Log;
  readonly autoTravel: AutoTravel;
  /** What shows the last command, until a key cuts it short. */
  motion: Motion | undefined;
  private landed: { readonly toll: LandingToll; ordersLeft: number } | undefined;
  /** Up until the first key or click, which goes on to do what it would have done. */
  private invitation: string | undefined;
  private readonly playing: Mode;
  readonly input: InputRouter;

  constructor(
    private readonly host: Host,
    public theme: Theme,
    private readonly preferences: Preferences,
    journal: Journal,
    private readonly keyboard: Keyboard,
    listener?: (message: string) => void,
    private readonly aside?: Aside,
  ) {
    this.keys = keyboard.bindings.limitedTo(
      (key) => listener !== undefined || canShow(key, this.theme.repertoire),
      theme.look.touch,
    );
    this.log = new Log(journal, listener);
    this.autoTravel = new AutoTravel(this);
    const ordinary = new Playing(this, host, this.autoTravel, aside !== undefined);
    this.playing = aside?.playing?.(this, host, ordinary) ?? ordinary;
    this.input = new InputRouter(this, keyboard, this.playing, this.autoTravel, () => host.quit());
    if (aside) for (const text of aside.opening) this.say(text, "notice");
    else if (journal.messages.length === 0) this.say(openingText(this.view, listener !== undefined));
    this.afterTurn([], undefined);
    const [key] = this.keys.labels("lessons");
    if (journal.messages.length > 0 || !preferences.hints || !host.offersLessons() || !key) return;
    if (listener || theme.look.touch)
      this.say(`New here? Press [${key}] for some short lessons. The run will wait.`, "notice");
    else this.invitation = key;
  }

  get view(): PlayerView {
    return this.host.view();
  }

  get journal(): Journal {
    return this.log.journal;
  }

  take(stroke: TimedInput, pointedAt: (cell: Point) => Pointed): void {
    const { input, held, isTooSoon } = stroke;
    if (this.motion?.isLanding) {
      // The key that took the stairs may still be down.
      if (held || isTooSoon || (input.kind === "mouse" && input.action !== "click")) return;
      this.motion = undefined;
      // A click was not aimed at the map as it now is, and no key at an ending that has yet to be shown.
      const quits = input.kind === "key" && this.keys.actionOf(input.name) === "quit";
      if (input.kind === "mouse" || (this.view.outcome && !quits)) {
        this.latch();
        return;
      }
    }
    if (input.kind === "key") this.motion = undefined;
    this.input.take(stroke, pointedAt);
    if (input.kind === "key" || (input.kind === "mouse" && input.action === "click")) this.invitation = undefined;
  }

  /** With `bare`, the play screen alone, without any menu or ending over it. */
  picture(bare: boolean = false): Picture {
    const overlay = bare ? { hints: [] } : this.overlay();
    return {
      view: this.view,
      messages: this.journal.messages,
      overlay,
      buttons: this.theme.look.touch && !bare ? this.buttonsFor(overlay) : undefined,
      flag: this.host.flag(),
      landed: this.landed?.toll,
      hasLegend: this.preferences.hints,
      wholeFloor: { key: this.keys.labels("wholeFloor")[0] ?? "", isOn: this.input.showsWholeFloor },
    };
  }

  /** An aside may rest on a shared turn or a page, where the buttons of play would do nothing. */
  private buttonsFor(overlay: Overlay): Buttons {
    return overlay.moment || overlay.panel ? buttonsOf(overlay, this.keys) : this.input.buttons(overlay);
  }

  say(text: string, tone: Tone = "plain"): void {
    this.log.say(text, tone, this.view.turn);
  }

  open(mode?: Mode): void {
    this.input.open(mode ?? (this.view.outcome ? this.ending() : this.playing));
  }

  private overlay(): Overlay {
    const overlay = { ...this.input.overlay(), invitation: this.invitation };
    if (!this.host.staysOpen) return overlay;
    return { ...overlay, hints: overlay.hints.filter(([label]) => label !== this.keys.label("quit")) };
  }

  private ending(): Mode {
    return this.aside?.ending?.(this, this.host) ?? new RunEnding(this, this.host);
  }

  ask(asking: Asking): void {
    this.open(new Question(this, asking));
  }

  latch(): void {
    this.keyboard.latch();
  }

  travel(goal: Destination, wary?: boolean): void {
    if (!this.input.allows()) return;
    this.ageToll();
    this.autoTravel.begin(goal, wary);
  }

  attempt(command: Command): void {
    if (!this.input.allows(command)) return;
    const doubt = reasonToAsk(this.view, command);
    if (!doubt) {
      this.perform(command);
      return;
    }
    if (!REPEATABLE.includes(command.type)) this.latch();
    this.ask({ ...doubt, yes: "enter", does: "do it", onYes: () => this.perform(command) });
  }

  perform(command: Command): void {
    const before = this.view;
    const result = this.host.step(command);
    if (!result.ok) {
      this.autoTravel.interrupt();
      answerRefusal(this, command, result.refusal);
      return;
    }
    // What spends something, or could be undone by a second go, counts once however long its key is down.
    // But potions are often wanted two at a time.
    const isDrink = command.type === "use" && before.player.hero.pack[command.slot]?.kind === "draught";
    if (!REPEATABLE.includes(command.type)) this.keyboard.latch(isDrink ? "briefly" : "fully");
    this.input.notePlayed(command, before);
    if (!this.autoTravel.isUnderWay) this.ageToll();
    this.afterTurn(result.events, before);
    // A trip does not walk on through a landing.
    const goesOn = !this.view.outcome && landingsIn(result.events).length === 0;
    if (goesOn && result.events.some((event) => event.type === "arrived")) this.autoTravel.arrived();
  }

  private ageToll(): void {
    if (this.landed && --this.landed.ordersLeft === 0) this.landed = undefined;
  }

  teach(): void {
    const advice = this.view.outcome ? undefined : this.aside?.advice?.(this);
    if (advice && advice !== this.journal.messages.at(-1)?.text) this.say(advice, "notice");
    if (this.preferences.hints && !this.aside?.isQuiet && !this.view.outcome) teach(this.log, this.view, this.keys);
  }

  private afterTurn(events: readonly GameEvent[], before: PlayerView | undefined): void {
    const { view, log } = this;
    tell(log, events, before, view);
    const remark = this.aside?.remark?.(this);
    if (remark) this.say(remark, "notice");
    const toll = tollOfLanding(events);
    if (toll.down > 0) this.landed = { toll, ordersLeft: TOLL_STAYS };
    else if (events.some(({ type }) => type === "arrived" || type === "undone")) this.landed = undefined;
    if (!this.autoTravel.isUnderWay && (toll.down === 0 || this.aside?.advice)) this.teach();
    if (this.preferences.animation && !log.listener)
      this.motion = new Motion(events, view, this.theme.look.colours === TRUE_COLOUR);
    if (!view.outcome) return;
    this.autoTravel.interrupt();
    this.latch();
    this.open();
  }
}
