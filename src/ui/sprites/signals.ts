// The colours of what the map says, as against what it shows.

import { hex } from "../theme/colours";
import type { Livery } from "./painter";
import type { Paint } from "./paints";

const BLACK: Paint = [hex(0x000000), 16];
const WHITE: Paint = [hex(0xffffff), 231];
const AMBER: Paint = [hex(0xffc040), 214];
const TEAL: Paint = [hex(0x30e8d0), 44];

export const SIGNALS = {
  black: BLACK,
  white: WHITE,
  /** A marked tile's rim; all of one that is empty; and the ground of one that is not. */
  mark: [hex(0xff3830), 203],
  markEmpty: [hex(0xb41418), 160],
  markUnder: [hex(0x600408), 52],
  border: AMBER,
  below: TEAL,
  shadow: [hex(0x2c9c90), 37],
  paleShadow: [hex(0x50c4b4), 80],
  faintShadow: [hex(0x24786e), 30],
  recess: [hex(0x182428), 234],
  halo: [hex(0xfff0c0), 230],
  footprint: [hex(0x0a4440), 23],
  aim: [hex(0x88c0ff), 111],
  aimed: [hex(0x142c78), 18],
  cord: [hex(0xecc488), 180],
} as const satisfies Record<string, Paint>;

export const LIVERIES = {
  health: [WHITE, BLACK],
  wounded: [AMBER, BLACK],
  danger: [WHITE, [hex(0xd01018), 160]],
  warning: [BLACK, AMBER],
  asleep: [[hex(0xb8e0ff), 153], BLACK],
  below: [BLACK, TEAL],
  fate: [BLACK, WHITE],
  player: [BLACK, WHITE],
  way: [[hex(0xfff000), 226], BLACK],
} as const satisfies Record<string, Livery>;
