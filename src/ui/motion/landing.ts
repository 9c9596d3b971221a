// A floor's landings, played out from their events: each room as it was, then each thing as it comes down.

import { isItemId } from "../../content/items";
import { isMonsterId } from "../../content/monsters";
import type { PlayerView } from "../../game/view";
import { contains, grown, type Point, same } from "../../map/geometry";
import type { GameEvent, Who } from "../../systems/events";
import { fatesOf, fatesText } from "../preview/fates";
import { capitalised, clauses, type InkName } from "../text";
import { comingText, totalOf } from "../words/crossings";
import { type Cue, departure, during, flash, HARM_INKS, impact, number, plunge, stride } from "./cues";
import type { Hanging, Landing, LandingToll, ShownRoom } from "./effects";

/** In milliseconds: to take in a room; a fall; to see what it did; a step; to see where they went; the last look. */
const BEAT = { room: 750, fall: 320, blow: 620, step: 130, answer: 380, end: 900 };
/** A long queue comes down faster, but never too fast to follow. */
const PACE = { whole: 4500, least: 0.4 };

type Occupant = ShownRoom["occupants"][number];
type State = Omit<Landing, "shock" | "things">;

/** The events that add to a thing's line under the map. */
const TOLD: readonly GameEvent["type"][] = ["hurt", "healed", "died", "fell", "freed", "ruined", "answered"];

/** The stretch of a turn's events that is its landings. Older rules report no rooms, and so have none. */
export function landingsIn(events: readonly GameEvent[]): readonly GameEvent[] {
  const first = events.findIndex(({ type }) => type === "landing");
  return first < 0 ? [] : events.slice(first, events.findLastIndex(({ type }) => type === "aftermath") + 1);
}

/** What a turn has brought down, and its toll. */
export function tollOfLanding(turn: readonly GameEvent[]): LandingToll {
  const events = landingsIn(turn);
  const things = events.flatMap((event): Hanging[] =>
    event.type === "landed" ? [{ kind: event.who.kind, x: event.who.at.x }] : [],
  );
  const { damage, kills } = totalOf(events);
  return { things, down: things.length, damage, kills };
}

export class LandingShow {
  readonly cues: Cue[] = [];
  /** When it is over. */
  now = 0;
  private state: State;
  private index = -1;
  /** Each state, from the time at which it begins. */
  private readonly states: (readonly [ms: number, state: State])[] = [];
  private readonly thuds: number[] = [];
  private readonly pace: number;
  /** The harm done to each by the thing that is landing, which is shown as one number. */
  private readonly harms = new Map<number, { readonly who: Who; readonly amount: number; readonly ms: number }>();
  /** Those who are seen to take their blow before they go. */
  private dying: { readonly who: Who; readonly type: GameEvent["type"] }[] = [];
  /** Something has landed, and has not yet been given time to be seen. */
  private isFresh = false;
  /** Those who answer one crash move at the same time. */
  private steps: Map<number, Point[]> | undefined;

  constructor(
    events: readonly GameEvent[],
    private readonly view: PlayerView,
  ) {
    const rooms = events.filter((event) => event.type === "landing");
    const { things } = tollOfLanding(events);
    const whole = things.length * (BEAT.fall + BEAT.blow + BEAT.answer);
    this.pace = Math.max(PACE.least, Math.min(1, PACE.whole / whole));
    this.state = { rooms, room: rooms[0]?.room, down: 0, damage: 0, kills: 0, told: [] };
    this.change({});
    let from = 0;
    for (const [index, event] of events.entries()) {
      if (event.type === "landed" || event.type === "hung") from = index;
      this.add(event);
      if (index > from && TOLD.includes(event.type)) this.retell(events.slice(from, index + 1));
    }
    this.now += BEAT.end;
    const end = this.now;
    this.cues.push(
      during(0, end, (effects, progress) => {
        const ms = progress * end;
        const state = this.states.findLast(([start]) => start <= ms)?.[1] ?? this.state;
        const since = ms - (this.thuds.findLast((thud) => thud <= ms) ?? Number.NEGATIVE_INFINITY);
        effects.landing = { ...state, things, shock: Math.max(0, 1 - since / BEAT.blow) };
      }),
    );
  }

  private add(event: GameEvent): void {
    const { cues, now } = this;
    switch (event.type) {
      case "landing":
        this.index++;
        this.change({ room: event.room });
        this.now += BEAT.room;
        break;
      case "aftermath":
        this.settle();
        break;
      case "landed":
      case "hung":
        this.land(event.who, event.tiles, event.type === "hung");
        break;
      case "reshaped":
        this.reshape(event);
        break;
      case "struck":
        cues.push(flash(now, event.tiles, HARM_INKS[event.cause] ?? "brown", 0.5));
        break;
      case "hurt": {
        const amount = (this.harms.get(event.who.id)?.amount ?? 0) + event.amount;
        this.harms.set(event.who.id, { who: event.who, amount, ms: now });
        cues.push(flash(now, [event.who.at], HARM_INKS[event.cause] ?? "white"));
        this.mend(event.who, -event.amount);
        this.change({ damage: this.state.damage + event.amount });
        break;
      }
      case "healed":
        this.mend(event.who, event.amount);
        cues.push(flash(now, [event.who.at], "good"), this.label(event.who, `+${event.amount}`, "good"));
        break;
      case "died":
        this.dying.push(event);
        this.change({ kills: this.state.kills + 1 });
        break;
      case "vanished":
      case "fell":
      case "ruined":
        this.dying.push(event);
        break;
      case "freed":
        cues.push(flash(now, [event.who.at], "key", 1), this.label(event.who, "free", "good"));
        break;
      case "woke":
      case "summoned":
        this.update(event.who, () => ({ asleep: undefined }));
        break;
      case "answered":
        if (event.answer === "shields" || event.answer === "catches")
          cues.push(flash(now, [event.who.at], "blue", 0.9), this.label(event.who, "0", "blue"));
        else this.beginAnswers();
        break;
      case "moved":
      case "burrowed":
        this.move(event.who, event.to);
        break;
    }
  }

  private land(who: Who, tiles: readonly Point[], isHung: boolean): void {
    this.settle();
    const fall = this.pace * BEAT.fall;
    if (!isHung) this.cues.push(plunge(this.now, fall, who), flash(this.now, tiles, "below", 0.4));
    this.now += fall;
    const text = isHung ? `The ${who.kind} hangs ready on its cord.` : comingText(who);
    this.change({ down: this.state.down + Number(!isHung), told: [...this.state.told, [[text, "warning"]]] });
    if (isHung || isMonsterId(who.kind) || isItemId(who.kind))
      this.update(who, () => (isHung ? { hung: true, tiles } : { at: who.at }));
    this.cues.push(...(isHung ? [flash(this.now, tiles, "below")] : impact(this.now, who)));
    if (!isHung) this.thuds.push(this.now);
    this.isFresh = true;
  }

  private endBlow(): void {
    for (const { who, amount, ms } of this.harms.values())
      if (amount > 0) this.cues.push(number(ms, who, `-${amount}`, "key", this.pace * BEAT.blow));
    if (this.isFresh || this.harms.size > 0) this.now += this.pace * BEAT.blow;
    this.harms.clear();
    this.isFresh = false;
    for (const { who, type } of this.dying)
      this.cues.push(departure(this.now, who, type === "fell" ? "sinking" : "dying"));
    const gone = this.dying.map(({ who }) => who.id);
    this.changeRoom(({ occupants }) => ({ occupants: occupants.filter(({ id }) => !gone.includes(id)) }));
    this.dying = [];
  }

  private beginAnswers(): void {
    if (this.steps) return;
    this.endBlow();
    this.steps = new Map();
  }

  private move(who: Who, to: Point): void {
    if (this.steps) this.steps.set(who.id, [...(this.steps.get(who.id) ?? []), to]);
    this.update(who, () => (this.steps ? {} : { at: to }));
  }

  /** Plays out what is left of the last thing's landing. */
  private settle(): void {
    const steps = this.steps ?? new Map<number, Point[]>();
    this.steps = undefined;
    const most = Math.max(0, ...[...steps.values()].map(({ length }) => length));
    for (let step = 0; step < most; step++) {
      this.now += this.pace * BEAT.step;
      this.changeRoom(({ occupants }) => ({
        occupants: occupants.map((each) => {
          const at = steps.get(each.id)?.[step] ?? each.at;
          if (!same(at, each.at))
            this.cues.push(
              flash(this.now, [each.at], "grey", 0.12),
              stride(this.now, this.pace * BEAT.step, each.id, each.at, at),
            );
          return { ...each, at };
        }),
      }));
    }
    // Whoever ran into harm is hurt where the run ends.
    for (const [id, harm] of this.harms) if (steps.has(id)) this.harms.set(id, { ...harm, ms: this.now });
    if (most > 0) this.now += this.pace * BEAT.answer;
    this.endBlow();
  }

  private reshape({ at, to }: Extract<GameEvent, { type: "reshaped" }>): void {
    this.changeRoom(({ room, ground }) => {
      const { x, y, width } = grown(room, 1);
      return contains(grown(room, 1), at) ? { ground: ground.with((at.y - y) * width + at.x - x, to) } : {};
    });
  }

  private mend(who: Who, amount: number): void {
    this.update(who, ({ health }) =>
      health ? { health: { ...health, current: Math.max(0, health.current + amount) } } : {},
    );
  }

  /** One that was not there before, such as the other half of a split, joins the room. */
  private update(who: Who, changed: (occupant: Occupant) => Partial<Occupant>): void {
    this.changeRoom(({ room, occupants }) => {
      const isNew = !occupants.some(({ id }) => id === who.id) && contains(room, who.at);
      const all: readonly Occupant[] = isNew ? [...occupants, who] : occupants;
      return { occupants: all.map((each) => (each.id === who.id ? { ...each, ...changed(each) } : each)) };
    });
  }

  private label(who: Who, text: string, ink: InkName): Cue {
    return number(this.now, who, text, ink, this.pace * BEAT.blow);
  }

  private retell(events: readonly GameEvent[]): void {
    const { told } = this.state;
    const fates = fatesText(fatesOf(events, this.view.rules));
    if (fates.length === 0 || told.length === 0) return;
    this.change({ told: told.with(-1, [told.at(-1)?.[0] ?? "", ` ${capitalised(clauses(fates))}.`]) });
  }

  private changeRoom(changed: (room: ShownRoom) => Partial<ShownRoom>): void {
    const rooms = this.state.rooms.map((room, index) => (index === this.index ? { ...room, ...changed(room) } : room));
    this.change({ rooms });
  }

  private change(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    this.states.push([this.now, this.state]);
  }
}
