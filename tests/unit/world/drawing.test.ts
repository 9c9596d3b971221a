import { expect, test } from "bun:test";
import { TileType } from "../../../src/map/tile";
import { readDrawing } from "../../support/drawing";

test("a little map gives its terrain, and who and what stands on it", () => {
  const { map, ...drawn } = readDrawing("\r\n  #@e*#\r\n\t#*Ω.#\r\n", { e: "~" }, ["rope"]);
  expect(drawn).toEqual({
    width: 5,
    height: 2,
    player: { x: 1, y: 0 },
    monsters: [{ kind: "eel", x: 2, y: 0 }],
    items: [
      { kind: "rope", x: 3, y: 0 },
      { kind: "draught", x: 1, y: 1 },
    ],
  });
  expect([map.find(TileType.Water), map.find(TileType.Gate)]).toEqual([[{ x: 2, y: 0 }], [{ x: 2, y: 1 }]]);
});

test.each([
  ["###\n#.é", 'Nothing is drawn as "é", in row 2, column 3 of the map.'],
  ["# #", 'Nothing is drawn as " ", in row 1, column 2 of the map.'],
  ["#\u001b#", 'Nothing is drawn as "\\u001b", in row 1, column 2 of the map.'],
  ["#".repeat(57), "The map is 57x1, and a floor is at most 56x18."],
  ["#\n".repeat(19), "The map is 1x19, and a floor is at most 56x18."],
])("%j is refused with its cause", (picture, message) => {
  expect(() => readDrawing(picture)).toThrow(message);
});
