import { GEAR, isAimed, WEAPONS } from "../../content/items";
import { RELICS } from "../../content/relics";
import { RULES } from "../../content/rules";
import { ZONES } from "../../content/zones";
import type { Slot } from "../../systems/components";
import { healing } from "../../systems/damage";
import { sealBringsShrine } from "../../systems/interact";
import { itemFacts } from "../help/facts";
import { slotName } from "../messages/names";
import { forecast } from "../preview/forecast";
import type { Line } from "../text";
import { Aiming } from "./cursor";
import { type Entry, Menu } from "./menu";
import type { Controls, Mode } from "./mode";

function slotEntry(slot: Slot, choose: () => void, more: Line[] = []): Entry {
  const line: Line = [[slotName(slot), slot.count > 0 ? "plain" : "dim"]];
  return { key: GEAR[slot.kind].letter, line, detail: [[itemFacts(slot.kind)], ...more], choose };
}

export function inventory(controls: Controls): Mode {
  const { view } = controls;
  const { pack, weapon, relics } = view.player.hero;
  const slots = pack.map((slot, index): Entry => {
    const command = { type: "use", slot: index } as const;
    if (isAimed(slot.kind) && slot.count > 0)
      return { ...slotEntry(slot, () => controls.open(new Aiming(controls, index, slot.kind))), aims: true };
    return slotEntry(slot, () => controls.attempt(command), [forecast(view, command)]);
  });
  const worn: Entry[] = [
    {
      line: [`   ${WEAPONS[weapon].name}, in hand`],
      detail: [[itemFacts(weapon)]],
    },
    ...relics.map((id): Entry => ({ line: [[`   ${RELICS[id].name}`, "magenta"]], detail: [[RELICS[id].about]] })),
  ];
  const title = `Pack ${pack.length}/${RULES.packSlots}`;
  return new Menu(controls, {
    title,
    entries: [...slots, ...worn],
    does: "use",
    hints: [["letter", "use"]],
    toggle: "inventory",
  });
}

export function dropping(controls: Controls, title: string = "Put down what?"): Mode {
  const entries = controls.view.player.hero.pack.map((slot, index) =>
    slotEntry(slot, () => controls.attempt({ type: "drop", slot: index })),
  );
  return new Menu(controls, { title, entries, does: "put down" });
}

export function altar(controls: Controls): Mode {
  const { offer, zone, player } = controls.view;
  const shrine = sealBringsShrine(player.hero, zone)
    ? ` and ${healing(player.hero, RULES.shrineHealing)} more for the shrine that you left`
    : "";
  const seal = `The seal adds ${RULES.sealHealth} to your maximum health, heals ${healing(player.hero, RULES.sealHealing)}${shrine}, and robs the Bellfounder of ${ZONES[zone].sealTakes}.`;
  const entries = offer.map(
    (relic, index): Entry => ({
      key: "abc"[index],
      line: [[`${RELICS[relic].name}:`.padEnd(15), "magenta"], RELICS[relic].about],
      detail: [[[seal, "dim"]]],
      choose: () => controls.attempt({ type: "claim", relic }),
    }),
  );
  return new Menu(controls, { title: "Take the seal, and one relic", entries, does: "take" });
}
