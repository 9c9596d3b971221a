// What the sidebar shows of the descent before it begins.

import { OMENS } from "../../content/omens";
import type { ZoneId } from "../../content/zones";
import type { PlayerView } from "../../game/view";
import { zonePlanOf } from "../../world/plan";
import type { SidebarRow } from "../widgets/rows";
import { choiceOf } from "../words/entrances";
import { nameOf, shortName } from "../words/names";

function omenRows({ plan }: PlayerView): SidebarRow[] {
  return plan.omens.flatMap((id): SidebarRow[] => [
    {
      line: [
        ["Rule: ", "dim"],
        [OMENS[id].name, "warning"],
      ],
      pointed: { term: "omens" },
    },
    { line: [[`  ${OMENS[id].brief}`, "dim"]], pointed: { term: "omens" } },
  ]);
}

function entranceRows(view: PlayerView, id: ZoneId, index: number): SidebarRow[] {
  const { keeper, prize } = zonePlanOf(view.plan, id) ?? {};
  return [
    {
      line: [
        [index === 0 ? "West: " : "East: ", "dim"],
        [shortName(id), "title"],
      ],
      pointed: { term: "seals" },
    },
    { line: keeper ? [["  guard ", "dim"], nameOf(keeper)] : [], pointed: { term: "seals" } },
    {
      line: prize
        ? [
            ["  prize ", "dim"],
            [view.rules.relics[prize].name, "magenta"],
          ]
        : [],
      pointed: { term: "prizes" },
    },
  ];
}

/** The omens and the choice. Short of rows, the details of both ways go, since their signs tell them too. */
export function doorstepRows(view: PlayerView, room: number): SidebarRow[] {
  const [omens, ways] = [omenRows(view), choiceOf(view).map((id, index) => entranceRows(view, id, index))];
  const whole = [...omens, ...ways.flat()];
  return whole.length <= room ? whole : [...omens, ...ways.flatMap((rows) => rows.slice(0, 1))];
}
