import { GEAR, isAimed, WEAPONS } from "../../content/items";
import { RELICS } from "../../content/relics";
import { RULES } from "../../content/rules";
import { ZONES } from "../../content/zones";
import { predict } from "../../game/predict";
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

const NAME_WIDTH = 24;

/** A row says what its letter does, since some act at once. */
function slotEntry(slot: Slot, does: string, choose: () => void, more: Line[] = []): Entry {
  const line: Line = [
    [`${slotName(slot)} `.padEnd(NAME_WIDTH), slot.count > 0 ? "plain" : "dim"],
    [does, "dim"],
  ];
  return { key: GEAR[slot.kind].letter, line, detail: [[itemFacts(slot.kind)], ...more], choose };
}

export function inventory(controls: Controls): Mode {
  const { view } = controls;
  const { pack, weapon, relics } = view.player.hero;
  const slots = pack.map((slot, index): Entry => {
    const command = { type: "use", slot: index } as const;
    if (isAimed(slot.kind) && slot.count > 0)
      return {
        ...slotEntry(slot, "aim first", () => controls.open(new Aiming(controls, index, slot.kind))),
        aims: true,
      };
    const does = predict(view, command).ok ? "use at once" : "";
    return slotEntry(slot, does, () => controls.attempt(command), [forecast(view, command)]);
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
    hints: [["letter", "choose"]],
    toggle: "inventory",
  });
}

/** The first row of a choice that Enter opened, so that a second Enter makes no choice. */
function undecided(detail: readonly Line[]): Entry {
  return { line: [["Choose one, by its letter or with the arrows:", "dim"]], detail };
}

export function dropping(controls: Controls, isTrade: boolean = false): Mode {
  const entries = controls.view.player.hero.pack.map((slot, index) =>
    slotEntry(slot, "", () => controls.attempt({ type: "drop", slot: index })),
  );
  if (!isTrade) return new Menu(controls, { title: "Put down what?", entries, does: "put down", toggle: "drop" });
  const title = "Your pack is full. Trade what for it?";
  return new Menu(controls, { title, entries: [undecided([]), ...entries], does: "put down", asks: true });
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
  const title = "Take the seal, and one relic";
  return new Menu(controls, { title, entries: [undecided([[[seal, "dim"]]]), ...entries], does: "take", asks: true });
}
