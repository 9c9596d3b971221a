import { type ZoneId, zonesOfKind } from "../../src/content/zones";

const MINOR = zonesOfKind("minor");

/** The ten choices of three dungeons in five, each from west to east. */
export const SEAL_CHOICES: readonly (readonly ZoneId[])[] = MINOR.flatMap((first, i) =>
  MINOR.slice(i + 1).flatMap((second, j) => MINOR.slice(i + j + 2).map((third) => [first, second, third])),
);
