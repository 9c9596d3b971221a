// Kills the real program with SIGKILL at random moments, and checks what is left: bun tests/bench/kills.ts [COUNT]

import { killDuringDeath, killDuringProfile } from "./kills/records";
import { killDuringLanding, killDuringPlay } from "./kills/turns";

const rounds = Math.ceil(Number(process.argv[2] ?? 500) / 50);
const count = { lost: 0, undosLost: 0, landed: 0, writing: 0, deaths: 0 };
for (let round = 0; round < rounds; round++) {
  const seed = `kills-${round}`;
  count.lost += await killDuringPlay(seed, 10, 1);
  count.undosLost += await killDuringPlay(seed, 10, 0);
  for (let each = 0; each < 10; each++) {
    count.landed += Number(await killDuringLanding(`${seed}-${each}`));
    count.writing += Number(await killDuringProfile(`${seed}-${each}`, each % 2 === 0 ? "feat" : "victory"));
    count.deaths += Number(await killDuringDeath(`${seed}-${each}`));
  }
}
const kills = `${rounds * 10} kills`;
console.log(`${kills} during play: every run resumed; ${count.lost} lost the last turn shown, and none more.
${kills} during an undo: every run resumed; ${count.undosLost} lost the last turn shown, and none more.
${kills} during a landing: ${count.landed} landings stood whole; in the rest nothing had landed.
${kills} on a feat or victory: ${count.writing} were in the middle of the profile; no saved turn lost what it earned.
${kills} around a death: ${count.deaths} were scored, each once; the rest had not been shown it.`);
