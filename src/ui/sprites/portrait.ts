import type { HeroId } from "../../content/heroes";
import type { ZoneId } from "../../content/zones";
import { TileType } from "../../map/tile";
import { Grid } from "../../terminal/grid";
import type { Subject } from "../picture";
import type { Theme } from "../theme/theme";
import { relicSprite, spriteOf } from "./catalogue";
import { Easel } from "./easel";
import { SHADOW } from "./figures";
import { Ground } from "./ground";
import { resized } from "./sprite";

/** One thing by itself on a zone's floor, so many cells wide and half as many high. */
export function portraitOf(
  subject: Subject,
  size: number,
  { zone, hero }: { readonly zone: ZoneId; readonly hero: HeroId },
  theme: Theme,
): Grid {
  const [easel, grid] = [new Easel(size, size, theme), new Grid(size, size / 2)];
  const ground = new Ground(zone, size, theme.look.colours === 256);
  const area = { x: 0, y: 0, width: size, height: size };
  easel.paste(ground.tile("type" in subject ? subject.type : TileType.Floor, 0, 0), area);
  if ("relic" in subject) easel.stamp(resized(relicSprite(subject.relic), size), area);
  if ("kind" in subject) easel.stamp(resized(spriteOf(subject.kind, hero), size), area, subject.isBelow && SHADOW);
  easel.drawOn(grid);
  return grid;
}
