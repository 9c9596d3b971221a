import { expect, test } from "bun:test";
import { CONTENT_PAGE, contentPage } from "../../support/content-page";

test("docs/content.md matches the content tables (`bun run docs` rewrites it)", async () => {
  expect(await Bun.file(CONTENT_PAGE).text()).toBe(contentPage());
});

test("the content page shows terrain as the screen draws it", () => {
  expect(contentPage()).toContain("| `○` | `O` | hole |");
  expect(contentPage()).toContain("| `□` | `U` | pit |");
});
