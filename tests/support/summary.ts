import type { Game } from "../../src/game/game";

/** What a player would notice of a saved run. A hash would not do, since an upgrade changes that. */
export function summaryOf(game: Game) {
  const { hero, difficulty, zone, depth, turn, player, monsters, marks, falling } = game.view();
  const { weapon, pack, relics, seals } = player.hero;
  const standing = ({ position, health }) => `${position.x},${position.y} ${health.current}/${health.max}`;
  return {
    cast: `${hero} ${difficulty}`,
    place: `${zone}:${depth}`,
    turn,
    player: standing(player),
    kit: [weapon, ...pack.map(({ kind, count }) => `${count} ${kind}`), ...relics, ...seals],
    monsters: monsters.map((each) => `${each.monster} ${standing(each)}`),
    marks: marks.length,
    falling: falling.map(({ kind }) => kind),
    floors: game.snapshot().floors.map(({ zone, depth, tiles }) => `${zone}:${depth} ${Bun.hash.crc32(tiles)}`),
  };
}
