// The pieces that motion is made of. Each adds something to the picture for a stretch of time.

import { line, type Point, pointsOf, squareAround } from "../../map/geometry";
import type { Cause } from "../../systems/components";
import type { Who } from "../../systems/events";
import type { Channels } from "../../terminal/colour";
import type { InkName } from "../text";
import type { Effects, Shape } from "./effects";

export interface Cue {
  readonly start: number;
  readonly end: number;
  /** `progress` runs from 0 to 1. */
  play(effects: Effects, progress: number): void;
}

export const TILE_MS = 18;
const FLASH_MS = 260;
const NUMBER_MS = 520;
const DROP_HEIGHT = 4;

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

export function missile(start: number, from: Point, to: Point, ink: InkName, thing?: Shape): Cue {
  const path = line(from, to);
  const shape = thing ?? { heading: { x: to.x - from.x, y: to.y - from.y } };
  return during(start, TILE_MS * path.length, (effects, progress) => {
    const head = Math.floor(progress * path.length);
    for (const tile of path.slice(Math.max(0, head - 1), head + 1)) effects.sprites.push({ ...tile, shape, ink });
  });
}

/** A ring that spreads from a tile and thins. */
export function dust(start: number, at: Point, radius: number, ink: InkName): Cue {
  return during(start, 110 * radius + 60, (effects, progress) => {
    const reach = 1 + Math.floor(progress * radius);
    for (const tile of pointsOf(squareAround(at, reach))) {
      if (Math.round(Math.hypot(tile.x - at.x, tile.y - at.y)) !== reach) continue;
      effects.sprites.push({ ...tile, shape: { sign: reach === 1 ? "*" : reach < radius ? ":" : "." }, ink });
      effects.washes.push({ ...tile, ink, strength: 0.3 * (1 - progress) });
    }
  });
}

/** It shrinks to a speck. */
export function dwindle(start: number, at: Point, signs: readonly string[], ink: InkName): Cue {
  return during(start, 90 * signs.length, (effects, progress) => {
    effects.sprites.push({ ...at, shape: { sign: signs[Math.floor(progress * signs.length)] ?? "." }, ink });
  });
}

/** It drops from above, faster and faster, down a shaft of light on to the tile where it will land. */
export function plunge(start: number, ms: number, { kind, at }: Who): Cue {
  return during(start, ms, (effects, progress) => {
    const height = Math.ceil(DROP_HEIGHT * (1 - progress ** 2));
    effects.sprites.push({ x: at.x, y: at.y - height, shape: { who: kind } });
    effects.flares.push({ ...at, radius: 2.5, colour: [0, progress, progress] });
    for (let y = 0; y <= DROP_HEIGHT; y++) {
      effects.washes.push({
        x: at.x,
        y: at.y - y,
        ink: "below",
        strength: y === 0 ? 0.2 + 0.5 * progress : 0.26 - 0.04 * y,
      });
    }
  });
}

/** The dust and light of something that has just come down. */
export function impact(start: number, { kind, at }: Who): Cue[] {
  const ink = SPLASHES[kind] ?? "brown";
  const light: Channels = ink === "orange" ? BLAZE : ink === "blue" ? [0.3, 1.2, 3] : [2.6, 2.2, 1.6];
  return [dust(start, at, 2, ink), flare(start, at, light, ink === "orange" ? 6 : 4)];
}

export function number(start: number, { at, kind }: Who, text: string, ink: InkName, ms: number = NUMBER_MS): Cue {
  return during(start, ms, (effects) => effects.numbers.push({ ...at, text, ink, isOwn: kind === "player" }));
}
