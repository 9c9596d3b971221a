// Turns a turn's events into cues, in the order that things happened.

import { isMonsterId } from "../../content/monsters";
import { cached } from "../../data/cached";
import type { EntityId } from "../../ecs/components";
import type { PlayerView } from "../../game/view";
import { cheapest, distance, type Point, same } from "../../map/geometry";
import type { Cause } from "../../systems/components";
import type { GameEvent, Who } from "../../systems/events";
import type { Channels } from "../../terminal/colour";
import type { InkName } from "../text";
import { type Cue, during, dust, dwindle, flare, flash, grit, missile, plunge, TILE_MS } from "./cues";
import type { Hanging } from "./effects";
import { boundFor } from "./effects";

const SLIDE_MS = 45;
/** What dies is seen to take its blow first. */
const LINGER_MS = 110;
const NUMBER_MS = 520;
/** A landing opens on the room as it was. Then each thing falls, and what it did has time to be seen. */
const LANDING_MS = { before: 260, fall: 260, after: 420, whole: 4800 };

const MOST_THUDS = 12;

const BLAZE: Channels = [6, 2.8, 0.2];
const INKS: Partial<Record<Cause, InkName>> = {
  fire: "orange",
  bomb: "orange",
  poison: "lime",
  water: "blue",
  player: "white",
};

const SPLASHES: Partial<Record<Who["kind"], InkName>> = {
  "running water": "blue",
  "running oil": "magenta",
  "falling fire": "orange",
  "rising gas": "lime",
  "rising smoke": "grey",
};

/** Where something is from a time on. Nowhere, if it has yet to land or is gone. */
type Waypoint = readonly [ms: number, at: Point | undefined];

interface Track {
  readonly kind: Who["kind"];
  readonly stops: Waypoint[];
}

class Choreography {
  readonly cues: Cue[] = [];
  private now = 0;
  private readonly tracks = new Map<EntityId, Track>();
  private readonly harms: { readonly ms: number; readonly who: Who; readonly amount: number }[] = [];
  private readonly landings: { readonly ms: number; readonly thing?: Hanging }[] = [];
  private readonly deaths: number[] = [];
  private unseen = { ms: 0, damage: 0 };
  /** A long queue comes down faster. */
  private readonly pace: number;

  constructor(
    events: readonly GameEvent[],
    private readonly view: PlayerView,
    /** What was seen to be on its way to this floor. */
    private readonly sent: Hanging[],
  ) {
    const seen = events.flatMap((event) => (event.type === "landed" && this.isSeenLanding(event) ? event.who : []));
    for (const { kind } of seen) {
      const index = sent.findIndex((thing) => thing.kind === kind);
      if (index >= 0) sent.splice(index, 1);
    }
    this.pace = Math.min(1, LANDING_MS.whole / (seen.length * (LANDING_MS.fall + LANDING_MS.after)));
    for (const [index, event] of events.entries()) this.add(event, events[index + 1]);
    if (view.outcome?.result === "won") this.addTriumph();
    this.addTracks();
    this.addNumbers();
    if (this.landings.length > 0) this.addTally();
  }

  private isSeenLanding(event: GameEvent): boolean {
    return event.type === "landed" && this.view.sight.has(event.who.at);
  }

  private add(event: GameEvent, next: GameEvent | undefined): void {
    const { cues, now, view } = this;
    switch (event.type) {
      case "struck":
        // One that charges is its own missile.
        this.strike(
          event.cause,
          event.tiles,
          next?.type === "moved" && event.from && same(next.from, event.from) ? undefined : event.from,
        );
        break;
      case "moved":
        this.move(
          event.who,
          event.from,
          event.to,
          event.forced || (next?.type === "moved" && next.who.id === event.who.id),
        );
        break;
      case "slammed":
        cues.push(flash(now, [event.into], "white", 0.6));
        break;
      case "hurt": {
        const isOwn = event.who.kind === "player";
        this.harms.push({ ms: now, who: event.who, amount: event.amount });
        cues.push(flash(now, [event.who.at], isOwn ? "bad" : (INKS[event.cause] ?? "white"), isOwn ? 0.9 : 0.6));
        if (isOwn) cues.push(flare(now, event.who.at, [3, 0, 0], 2.5));
        break;
      }
      case "bit":
        cues.push(flash(now, [event.who.at], "warning", 0.4));
        break;
      case "blocked":
      case "shrugged":
        cues.push(flash(now, [event.who.at], "blue"));
        break;
      case "healed":
        cues.push(flash(now, [event.who.at], "good"), this.number(now, event.who, `+${event.amount}`, "good"));
        break;
      case "summoned":
        if (now > 0) this.stopsOf(event.who, undefined).push([now + LINGER_MS, event.who.at]);
        cues.push(flash(now + LINGER_MS, [event.who.at], "magenta", 0.4));
        break;
      case "aftermath":
        this.rumble(event.landed, event.damage);
        break;
      case "burrowed":
      case "swapped":
        cues.push(flash(now, [event.who.at], "magenta"));
        break;
      case "died":
      case "vanished":
        if (event.type === "died") this.deaths.push(now);
        if (event.who.kind !== "player") this.leave(event.who, ["*", "."], "grey");
        break;
      case "fell":
        this.leave(event.who, ["•", "·"], "below");
        cues.push(flare(now + 90, event.who.at, [0, 1.6, 1.5], 2.5, 420));
        break;
      case "landed":
        if (this.isSeenLanding(event)) this.land(event.who);
        break;
      case "alighted":
        if (event.cause === "jump") this.alight(event.who);
        break;
      case "reshaped":
        if (now > 0) cues.push(during(0, now, (effects) => effects.terrain.push({ ...event.at, type: event.from })));
        break;
      case "chose":
      case "claimed":
      case "phase":
        cues.push(flare(now, view.player.position, event.type === "phase" ? BLAZE : [4, 2, 5], 6, 900));
        break;
    }
  }

  private strike(cause: Cause, tiles: readonly Point[], from: Point | undefined): void {
    const ink = INKS[cause] ?? (isMonsterId(cause) ? this.view.rules.monsters[cause].colour : "brown");
    const [nearest, farthest] = [1, -1].map((way) => from && cheapest(tiles, (tile) => way * distance(from, tile)));
    if (from && nearest && farthest && distance(from, farthest) > 1) {
      const isLobbed = distance(from, nearest) > 1;
      if (isLobbed || tiles.length === distance(from, farthest)) {
        const to = isLobbed ? nearest : farthest;
        this.cues.push(missile(this.now, from, to, ink, isLobbed && tiles.length > 1 ? "•" : undefined));
        this.now += TILE_MS * distance(from, to);
      }
    }
    this.cues.push(flash(this.now, tiles, ink, cause === "bomb" ? 0.9 : 0.45));
    const centre = from ?? tiles[0];
    if (cause === "bomb" && centre)
      this.cues.push(flare(this.now, centre, BLAZE, 6, 480), dust(this.now, centre, 2, "orange"));
  }

  /** A plain step is not shown, since the eye follows it well enough. The player is always where the cursor is. */
  private move(who: Who, from: Point, to: Point, isSwift: boolean): void {
    const isShown = isSwift || distance(from, to) > 1;
    if (isShown) this.cues.push(flash(this.now, [from], "grey", 0.3));
    if (who.kind === "player" || (!isShown && !this.tracks.has(who.id))) return;
    if (isShown) this.now += SLIDE_MS;
    this.stopsOf(who, from).push([this.now, to]);
  }

  private leave(who: Who, signs: readonly string[], ink: InkName): void {
    const gone = this.now + LINGER_MS;
    this.stopsOf(who, who.at).push([gone, undefined]);
    this.cues.push(dwindle(gone, who.at, signs, ink));
  }

  private land(who: Who): void {
    const start = this.now + (this.landings.length === 0 ? LANDING_MS.before : this.pace * LANDING_MS.after);
    const fall = this.pace * LANDING_MS.fall;
    this.now = start + fall;
    this.landings.push({ ms: this.now, thing: { kind: who.kind, x: who.at.x } });
    this.stopsOf(who, undefined).push([this.now, who.at]);
    const ink = SPLASHES[who.kind] ?? "brown";
    const light: Channels = ink === "orange" ? BLAZE : ink === "blue" ? [0.3, 1.2, 3] : [2.6, 2.2, 1.6];
    this.cues.push(
      plunge(start, fall, who),
      dust(this.now, who.at, 3, ink),
      flare(this.now, who.at, light, ink === "orange" ? 6 : 4),
    );
  }

  /** What lands out of sight is felt: each thud shakes grit from the roof. */
  private rumble(landed: number, damage: number): void {
    const { position } = this.view.player;
    for (let thud = 0; thud < Math.min(landed, MOST_THUDS); thud++) {
      this.now += LANDING_MS.before;
      this.landings.push({ ms: this.now, thing: this.sent.shift() });
      this.cues.push(grit(this.now, position, thud), flare(this.now, position, [0, 0.5, 0.5], 6, 220));
    }
    this.unseen = { ms: this.now, damage };
  }

  /** The player lands last. */
  private alight({ at }: Who): void {
    if (this.landings.length > 0) this.now += this.pace * LANDING_MS.after;
    this.cues.push(dust(this.now, at, 2, "brown"), flare(this.now, at, [1.4, 1.4, 1.2], 3));
  }

  private stopsOf({ id, kind }: Who, first: Point | undefined): Waypoint[] {
    return cached(this.tracks, id, (): Track => ({ kind, stops: [[0, first]] })).stops;
  }

  /** Until its last stop, a thing is drawn where it was at the time, and not where the view has it. */
  private addTracks(): void {
    for (const [id, { kind, stops }] of this.tracks) {
      const end = stops.at(-1)?.[0] ?? 0;
      const play: Cue["play"] = (effects, progress) => {
        const at = stops.findLast(([ms]) => ms <= progress * end)?.[1];
        effects.hidden.add(id);
        if (at) effects.sprites.push({ ...at, shape: { who: kind } });
      };
      this.cues.push(during(0, end, play));
    }
  }

  /** Harm that comes to one creature at about one time is one number. */
  private addNumbers(): void {
    const beatOf = (ms: number): number => this.landings.findLastIndex((landing) => landing.ms <= ms);
    for (const harms of Map.groupBy(this.harms, ({ ms, who }) => `${who.id} ${beatOf(ms)}`).values()) {
      const [last, sum] = [harms.at(-1), harms.reduce((total, { amount }) => total + amount, 0)];
      if (last && sum > 0)
        this.cues.push(this.number(last.ms, last.who, `-${sum}`, last.who.kind === "player" ? "bad" : "key"));
    }
  }

  private number(start: number, { at, kind }: Who, text: string, ink: InkName): Cue {
    return during(start, NUMBER_MS, (effects) => effects.numbers.push({ ...at, text, ink, isOwn: kind === "player" }));
  }

  /** Rings of gold spread from the player, like a bell's last note. */
  private addTriumph(): void {
    const { position } = this.view.player;
    for (const delay of [250, 650, 1050]) {
      this.cues.push(dust(this.now + delay, position, 8, "key"), flare(this.now + delay, position, [5, 4, 1], 6, 400));
    }
  }

  private addTally(): void {
    const whole = this.now + 2 * NUMBER_MS;
    const things = this.landings.map(({ thing }) => thing);
    const harms = this.harms.filter(({ who }) => who.kind !== "player");
    const play: Cue["play"] = (effects, progress) => {
      const isPast = ({ ms }: { readonly ms: number }): boolean => ms <= progress * whole;
      const damage = harms
        .filter(isPast)
        .reduce((sum, { amount }) => sum + amount, isPast(this.unseen) ? this.unseen.damage : 0);
      const kills = this.deaths.filter((ms) => isPast({ ms })).length;
      const down = this.landings.filter(isPast);
      const since = progress * whole - (down.at(-1)?.ms ?? Number.NEGATIVE_INFINITY);
      const shock = Math.max(0, 1 - since / LANDING_MS.after);
      effects.landing = { things, down: down.length, damage, kills, shock };
      for (const harm of harms)
        if (!isPast(harm)) effects.owed.set(harm.who.id, (effects.owed.get(harm.who.id) ?? 0) + harm.amount);
    };
    this.cues.push(during(0, whole, play));
  }
}

/** Only what happened on the floor that the player is now on is shown. */
export function choreograph(events: readonly GameEvent[], view: PlayerView, before: PlayerView | undefined): Cue[] {
  const here = events.slice(events.findLastIndex((event) => event.type === "arrived") + 1);
  return new Choreography(here, view, before?.zone === view.zone ? boundFor(before, view.depth) : []).cues;
}
