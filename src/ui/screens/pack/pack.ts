import { isAimed } from "../../../content/items";
import type { Ruleset } from "../../../content/ruleset";
import { predict } from "../../../game/predict";
import type { PlayerView } from "../../../game/view";
import { TileType } from "../../../map/tile";
import type { Slot } from "../../../systems/components";
import { healing } from "../../../systems/damage";
import { sealBringsShrine } from "../../../systems/interact";
import { letterOf } from "../../../systems/pack-letters";
import { List, type ListItem } from "../../dialogs/list";
import type { Controls, Mode } from "../../mode";
import { forecast } from "../../preview/forecast";
import type { TextLine } from "../../text";
import { itemFacts } from "../../words/facts";
import { slotName, the } from "../../words/names";
import { Aiming } from "../aim/aiming";

const NAME_WIDTH = 24;

/** A row says what its letter does, since some act at once. */
function slotEntry(rules: Ruleset, slot: Slot, does: string, choose: () => void, more: TextLine[] = []): ListItem {
  const line: TextLine = [
    [`${slotName(slot)} `.padEnd(NAME_WIDTH), slot.count > 0 ? "plain" : "dim"],
    [does, "dim"],
  ];
  return {
    key: letterOf(slot, rules),
    line,
    portrait: { kind: slot.kind },
    detail: [[itemFacts(slot.kind, rules)], ...more],
    choose,
  };
}

export function inventory(controls: Controls, first: number = 0): Mode {
  const { view } = controls;
  const { pack, weapon, relics } = view.player.hero;
  const slots = pack.map((slot, index): ListItem => {
    const command = { type: "use", slot: index } as const;
    if (isAimed(slot.kind) && slot.count > 0)
      return {
        ...slotEntry(view.rules, slot, "aim first", () => controls.open(new Aiming(controls, index, slot.kind))),
        aims: true,
      };
    const does = predict(view, command).ok ? "use at once" : "";
    return slotEntry(view.rules, slot, does, () => controls.attempt(command), [forecast(view, command)]);
  });
  const worn: ListItem[] = [
    {
      line: [`   ${view.rules.weapons[weapon].name}, in hand`],
      portrait: { kind: weapon },
      detail: [[itemFacts(weapon, view.rules)]],
    },
    ...relics.map(
      (id): ListItem => ({
        line: [[`   ${view.rules.relics[id].name}`, "magenta"]],
        portrait: { relic: id },
        detail: [[view.rules.relics[id].about]],
      }),
    ),
  ];
  const title = `Pack ${pack.length}/${view.rules.numbers.packSlots}`;
  return new List(controls, {
    title,
    items: [...slots, ...worn],
    first,
    does: "use",
    hints: [
      ["letter", "choose"],
      [controls.keys.label("drop"), "put down"],
    ],
    other: ["drop", () => dropping(controls)],
    toggle: "inventory",
  });
}

/** The first row of a choice that Enter opened, so that a second Enter makes no choice. */
function undecided(detail: readonly TextLine[]): ListItem {
  return { line: [["Choose one:", "dim"]], detail };
}

export function dropping(controls: Controls, isTrade: boolean = false): Mode {
  const entries = controls.view.player.hero.pack.map((slot, index) =>
    slotEntry(controls.view.rules, slot, "", () => controls.attempt({ type: "drop", slot: index })),
  );
  if (!isTrade)
    return new List(controls, { title: "Put down what?", items: entries, does: "put down", toggle: "drop" });
  const title = "Your pack is full. Trade what for it?";
  return new List(controls, { title, items: [undecided([]), ...entries], does: "put down", asks: true });
}

function sealText({ zone, player: { hero }, rules }: PlayerView): string {
  const { sealHealth, sealHealing, shrineHealing } = rules.numbers;
  const heals = [
    ...(sealHealing > 0 ? [`${healing(hero, sealHealing, rules)}`] : []),
    ...(sealBringsShrine(hero, zone)
      ? [`${healing(hero, shrineHealing, rules)}${sealHealing > 0 ? " more" : ""} for the shrine that you left`]
      : []),
  ];
  const gifts = [
    ...(sealHealth > 0 ? [`adds ${sealHealth} to your maximum health`] : []),
    ...(heals.length > 0 ? [`heals ${heals.join(" and ")}`] : []),
  ];
  const theft = `robs ${the(rules.boss)} of ${rules.zones[zone].sealTakes}`;
  return `The seal ${gifts.length > 0 ? `${gifts.join(", ")}, and ` : ""}${theft}.`;
}

/** The choice of a relic, at an altar or a reliquary. */
export function altar(controls: Controls): Mode {
  const { view } = controls;
  const { offer, player } = view;
  const hasSeal = view.map.typeAt(player.position) === TileType.Altar;
  const seal = hasSeal ? sealText(view) : "A relic is a power, yours for the rest of the run. The other two are lost.";
  const nameWidth = Math.max(...offer.map((relic) => view.rules.relics[relic].name.length)) + 2;
  const entries = offer.map(
    (relic, index): ListItem => ({
      key: "abc"[index],
      portrait: { relic },
      line: [[`${view.rules.relics[relic].name}: `.padEnd(nameWidth), "magenta"], view.rules.relics[relic].about],
      detail: [[[seal, "dim"]]],
      choose: () => controls.attempt({ type: "claim", relic }),
    }),
  );
  const title = hasSeal ? "Take the seal, and one relic" : "Take one relic";
  return new List(controls, {
    title,
    items: [undecided([[[seal, "dim"]]]), ...entries],
    does: "take",
    asks: true,
  });
}
