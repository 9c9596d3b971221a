import { expect, test } from "bun:test";
import type { Command } from "../../../src/game/command";
import { stepText } from "../../../src/ui/words/steps";
import { stage } from "../../support/stage";

test("each command that handles a load has its words in a way out", () => {
  const { game } = stage("#########\n#Y0.....#\n#C@O....#\n#.......#\n#########", {
    under: { "@": ">" },
  });
  const said = (command: Command): string => {
    const before = game.view();
    const { events } = game.step(command);
    return stepText({ before, command, events, after: game.view() });
  };
  const lines: [Command, string][] = [
    [{ type: "lift", direction: "west" }, "pick up the oil cask to the west"],
    [{ type: "put", direction: "west" }, "set the oil cask down to the west"],
    [{ type: "lift", direction: "west" }, "pick up the oil cask to the west"],
    [{ type: "put", direction: "east" }, "tip the oil cask down the hole to the east"],
    [{ type: "lift", direction: "north" }, "pick up the boulder to the north"],
    [{ type: "hang", direction: "east" }, "hang the boulder in the hole to the east"],
    [{ type: "wedge", direction: "east" }, "wedge the hole to the east shut"],
    [{ type: "wedge", direction: "east" }, "wedge the floor open to the east"],
    [{ type: "lift", direction: "northwest" }, "pick up the brazier to the northwest"],
    [{ type: "throw", target: { x: 5, y: 2 } }, "throw the brazier at the tile 3 east"],
    [{ type: "pull", target: { x: 5, y: 2 } }, "pull the cord over the tile 3 east"],
  ];
  expect(lines.map(([command]) => said(command))).toEqual(lines.map(([, text]) => text));
});
