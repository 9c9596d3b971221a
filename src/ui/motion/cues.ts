// The pieces that motion is made of. Each adds something to the picture for a stretch of time.

import type { EntityId } from "../../ecs/components";
import { distance, type Point } from "../../map/geometry";
import type { Cause } from "../../systems/components";
import type { Who } from "../../systems/events";
import type { Channels } from "../../terminal/colour";
import type { InkName } from "../text";
import type { Effects } from "./effects";

export interface Cue {
  readonly start: number;
  readonly end: number;
  /** `progress` runs from 0 to 1. */
  play(effects: Effects, progress: number): void;
}

export const TILE_MS = 18;
const FLASH_MS = 260;
const NUMBER_MS = 520;
const DEPARTURE_MS = 330;
const CRUSH_MS = 120;
const LUNGE_MS = 90;

export const BLAZE: Channels = [6, 2.8, 0.2];
export const HARM_INKS: Partial<Record<Cause, InkName>> = {
  fire: "orange",
  bomb: "orange",
  poison: "lime",
  water: "blue",
  player: "white",
};

const SPLASHES: Partial<Record<Who["kind"], InkName>> = {
  "running water": "blue",
  "water butt": "blue",
  "running oil": "magenta",
  "oil cask": "magenta",
  "falling fire": "orange",
  brazier: "orange",
  "lit bomb": "orange",
  "rising gas": "lime",
  "rising smoke": "grey",
};

export function during(start: number, ms: number, play: Cue["play"]): Cue {
  return { start, end: start + ms, play };
}

export function flash(start: number, tiles: readonly Point[], ink: InkName, strength: number = 0.7): Cue {
  return during(start, FLASH_MS, (effects, progress) => {
    for (const tile of tiles) effects.washes.push({ ...tile, ink, strength: strength * (1 - progress) });
  });
}

export function flare(start: number, at: Point, [red, green, blue]: Channels, radius: number, ms: number = 320): Cue {
  return during(start, ms, (effects, progress) => {
    const left = 1 - progress;
    effects.flares.push({ ...at, radius, colour: [red * left, green * left, blue * left] });
  });
}

export function missile(start: number, at: Point, to: Point, ink: InkName, kind?: Who["kind"]): Cue {
  return during(start, TILE_MS * distance(at, to), (effects, progress) => {
    effects.flourishes.push({ is: "flight", at, to, ink, kind, progress });
  });
}

/** It spreads from a tile and thins. */
export function dust(start: number, at: Point, radius: number, ink: InkName): Cue {
  return during(start, 110 * radius + 160, (effects, progress) => {
    effects.flourishes.push({ is: "burst", at, radius, ink, progress });
  });
}

export function departure(start: number, { kind, at }: Who, is: "sinking" | "dying"): Cue {
  return during(start, DEPARTURE_MS, (effects, progress) => effects.flourishes.push({ is, at, kind, progress }));
}

/** It drops from above, faster and faster, into a pool of light on the tile where it will land. */
export function plunge(start: number, ms: number, { kind, at }: Who): Cue {
  return during(start, ms, (effects, progress) => {
    effects.flourishes.push({ is: "fall", at, kind, progress });
    effects.flares.push({ ...at, radius: 2.5, colour: [0, 0.6, 0.6] });
  });
}

/** A body that is already on its new tile is seen to get there, with a hop. */
export function stride(start: number, ms: number, id: EntityId, from: Point, to: Point): Cue {
  return during(start, ms, (effects, progress) => {
    const hop = progress * (1 - progress);
    effects.nudges.set(id, { x: (from.x - to.x) * (1 - progress), y: (from.y - to.y) * (1 - progress) - hop });
  });
}

/** It has struck at a tile beside it, and draws back. */
export function lunge(start: number, { id, at }: Pick<Who, "id" | "at">, target: Point): Cue {
  const [x, y] = [0.375 * Math.sign(target.x - at.x), 0.375 * Math.sign(target.y - at.y)];
  return during(start, LUNGE_MS, (effects) => effects.nudges.set(id, { x, y }));
}

/** The dust and light of something that has just come down. */
export function impact(start: number, { kind, at }: Who): Cue[] {
  const ink = SPLASHES[kind] ?? "brown";
  const light: Channels = ink === "orange" ? BLAZE : ink === "blue" ? [0.3, 1.2, 3] : [2.6, 2.2, 1.6];
  // It is seen on top of whatever it hit, before it comes to rest.
  const crush = during(start, CRUSH_MS, (effects) => effects.flourishes.push({ is: "fall", at, kind, progress: 1 }));
  return [crush, dust(start, at, 2, ink), flare(start, at, light, ink === "orange" ? 6 : 4)];
}

export function number(start: number, { at, kind }: Who, text: string, ink: InkName, ms: number = NUMBER_MS): Cue {
  return during(start, ms, (effects, progress) =>
    effects.numbers.push({ ...at, text, ink, progress, isOwn: kind === "player" }),
  );
}
