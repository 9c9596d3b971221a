// Turns a turn's events into cues, in the order that things happened.

import { isMonsterId } from "../../content/monsters";
import { cached } from "../../data/cached";
import type { EntityId } from "../../ecs/components";
import type { PlayerView } from "../../game/view";
import { cheapest, distance, type Point, same } from "../../map/geometry";
import type { Cause } from "../../systems/components";
import type { GameEvent, Who } from "../../systems/events";
import {
  BLAZE,
  type Cue,
  departure,
  during,
  dust,
  flare,
  flash,
  HARM_INKS,
  impact,
  lunge,
  missile,
  number,
  plunge,
  TILE_MS,
} from "./cues";
import { LandingShow, landingsIn } from "./landing";

const SLIDE_MS = 45;
/** What dies is seen to take its blow first. */
const LINGER_MS = 110;
const FALL_MS = 220;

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

  constructor(
    events: readonly GameEvent[],
    private readonly view: PlayerView,
  ) {
    for (const [index, event] of events.entries()) this.add(event, events[index + 1]);
    if (view.outcome?.result === "won") this.addTriumph();
    this.addTracks();
    this.addNumbers();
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
        cues.push(flash(now, [event.who.at], isOwn ? "bad" : (HARM_INKS[event.cause] ?? "white"), isOwn ? 0.9 : 0.6));
        if (event.cause === "player" && distance(view.player.position, event.who.at) === 1)
          cues.push(lunge(now, { id: view.player.id, at: view.player.position }, event.who.at));
        if (isOwn) cues.push(flare(now, event.who.at, [3, 0, 0], 2.5));
        break;
      }
      case "bit":
        cues.push(flash(now, [event.who.at], "warning", 0.4), lunge(now, event.who, view.player.position));
        break;
      case "blocked":
      case "shrugged":
        cues.push(flash(now, [event.who.at], "blue"));
        break;
      case "healed":
        cues.push(flash(now, [event.who.at], "good"), number(now, event.who, `+${event.amount}`, "good"));
        break;
      case "summoned":
        if (now > 0) this.stopsOf(event.who, undefined).push([now + LINGER_MS, event.who.at]);
        cues.push(flash(now + LINGER_MS, [event.who.at], "magenta", 0.4));
        break;
      case "threw":
        cues.push(missile(now, view.player.position, event.at, "white", event.load));
        this.now += TILE_MS * distance(view.player.position, event.at);
        break;
      case "freed":
        cues.push(flash(now, [event.who.at], "key", 1));
        break;
      case "burrowed":
      case "swapped":
        cues.push(flash(now, [event.who.at], "magenta"));
        break;
      case "died":
      case "vanished":
        if (event.who.kind !== "player") this.leave(event.who, "dying");
        break;
      case "fell":
        this.leave(event.who, "sinking");
        cues.push(flare(now + 90, event.who.at, [0, 1.6, 1.5], 2.5, 420));
        break;
      case "landed":
        if (view.sight.has(event.who.at)) this.land(event.who);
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
    const ink = HARM_INKS[cause] ?? (isMonsterId(cause) ? this.view.rules.monsters[cause].colour : "brown");
    const [nearest, farthest] = [1, -1].map((way) => from && cheapest(tiles, (tile) => way * distance(from, tile)));
    if (from && nearest && farthest && distance(from, farthest) > 1) {
      const isLobbed = distance(from, nearest) > 1;
      if (isLobbed || tiles.length === distance(from, farthest)) {
        const to = isLobbed ? nearest : farthest;
        this.cues.push(missile(this.now, from, to, ink));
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

  private leave(who: Who, how: "sinking" | "dying"): void {
    const gone = this.now + LINGER_MS;
    this.stopsOf(who, who.at).push([gone, undefined]);
    this.cues.push(departure(gone, who, how));
  }

  private land(who: Who): void {
    this.cues.push(plunge(this.now, FALL_MS, who));
    this.now += FALL_MS;
    this.stopsOf(who, undefined).push([this.now, who.at]);
    this.cues.push(...impact(this.now, who));
  }

  private alight({ at }: Who): void {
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
        if (at) effects.moving.push({ at, kind });
      };
      this.cues.push(during(0, end, play));
    }
  }

  /** All the harm that comes to one creature is one number. */
  private addNumbers(): void {
    for (const harms of Map.groupBy(this.harms, ({ who }) => who.id).values()) {
      const [last, sum] = [harms.at(-1), harms.reduce((total, { amount }) => total + amount, 0)];
      if (last && sum > 0)
        this.cues.push(number(last.ms, last.who, `-${sum}`, last.who.kind === "player" ? "bad" : "key"));
    }
  }

  /** Rings of gold spread from the player, like a bell's last note. */
  private addTriumph(): void {
    const { position } = this.view.player;
    for (const delay of [250, 650, 1050]) {
      this.cues.push(dust(this.now + delay, position, 8, "key"), flare(this.now + delay, position, [5, 4, 1], 6, 400));
    }
  }
}

/** Only what happened on the floor that the player is now on is shown: its landings first, and then the rest. */
export function choreograph(events: readonly GameEvent[], view: PlayerView): { cues: Cue[]; landingMs: number } {
  const here = events.slice(events.findLastIndex((event) => event.type === "arrived") + 1);
  const landings = landingsIn(here);
  const show = landings.length > 0 ? new LandingShow(landings, view) : { cues: [], now: 0 };
  const rest = new Choreography(
    here.filter((event) => !landings.includes(event)),
    view,
  ).cues;
  const later = rest.map(({ start, end, play }): Cue => ({ start: start + show.now, end: end + show.now, play }));
  return { cues: [...show.cues, ...later], landingMs: show.now };
}
