import type { NoWayOut, Verdict, WayOut } from "../../../auto/way-out/verdict";
import type { GearId } from "../../../content/items";
import { counted } from "../../../data/english";
import type { PlayerView } from "../../../game/view";
import { capitalised, type TextLine, wrapped } from "../../text";
import { nameOf } from "../../words/names";
import { lineText } from "../../words/steps";

/** What the death screen has for the line, at its narrowest. */
const ROOM = { width: 76, rows: 2 };
const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

const ENDS: Readonly<Record<WayOut["end"], string>> = {
  won: "That wins the fight.",
  left: "That gets you away.",
  clear: "That gets you clear.",
};

function turns(count: number): string {
  return counted(count, "turn").replace(/^\d+/, NUMBERS[count - 1] ?? "$&");
}

/** As much of the line as there is room for. */
function wayOutLine({ turnsBack, steps, end }: WayOut): TextLine {
  const told = (most: number): TextLine => [
    [`${capitalised(turns(turnsBack))} earlier: `, "title"],
    `${lineText(steps, most)}. `,
    [ENDS[end], "good"],
  ];
  let most = steps.length;
  while (most > 1 && wrapped(told(most), ROOM.width).length > ROOM.rows) most--;
  return told(most);
}

function noWayOutText({ turnsBack, stop }: NoWayOut): string {
  const last = turnsBack === 1 ? "the last turn" : `the last ${turns(turnsBack)}`;
  if (stop === "calm") return `No way out was found in ${last}, back to where the fight began.`;
  const why = stop === "limit" ? "The search goes no further." : "What came before is not on record.";
  return `No way out was found in ${last}. ${why}`;
}

function packLine(label: string, kinds: readonly GearId[]): TextLine[] {
  return kinds.length > 0 ? [[[`${label}: `, "dim"], `${kinds.map(nameOf).join(", ")}.`]] : [];
}

/** For the death screen. Without a verdict, the search is still on. */
export function verdictLines(verdict: Verdict | undefined, death: PlayerView): TextLine[] {
  if (!verdict) return [[["Looking for a way out...", "dim"]]];
  if (verdict.found) return [wayOutLine(verdict), ...packLine("Unused, and would have helped", verdict.unused)];
  const left = death.player.hero.pack.filter(({ count }) => count > 0).map(({ kind }) => kind);
  return [[noWayOutText(verdict)], ...packLine("Left unused", left)];
}
