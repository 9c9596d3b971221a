import type { RulesPatch } from "./ruleset";
import { ZONES, type ZoneId } from "./zones";

function sealsTaking(powers: Partial<Record<ZoneId, string>>): RulesPatch["zones"] {
  const zones = Object.entries(ZONES).map(([id, row]) => [id, { ...row, sealTakes: powers[id as ZoneId] }]);
  return Object.fromEntries(zones);
}

/** Who may hold the Foundry. The keys are the ids of their monster rows. */
const ROWS = {
  boss: { boss: "boss" },
  moulder: {
    boss: "moulder",
    zones: sealsTaking({
      barrow: "its clinging sand",
      warren: "its imps",
      cistern: "its steam",
      kiln: "its fumes",
      quarry: "its hunger for scrap",
    }),
  },
} satisfies Record<string, RulesPatch>;

export type MasterId = keyof typeof ROWS;
export const MASTERS: Readonly<Record<MasterId, RulesPatch>> = ROWS;
export const MASTER_IDS = Object.keys(ROWS) as readonly MasterId[];
