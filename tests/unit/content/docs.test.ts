import { expect, test } from "bun:test";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CONTENT_PAGE, contentPage } from "../../support/content-page";

test("docs/content.md matches the content tables (`bun run docs` rewrites it)", async () => {
  expect(await Bun.file(CONTENT_PAGE).text()).toBe(contentPage());
});

test("the content page shows terrain as the screen draws it", () => {
  expect(contentPage()).toContain("| `○` | `O` | hole |");
  expect(contentPage()).toContain("| `□` | `U` | pit |");
});

test("every link in the manual leads to a file, and to a heading that it has", () => {
  const root = join(dirname(CONTENT_PAGE), "..");
  const anchorsOf = (path) =>
    [...readFileSync(path, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const pages = ["README.md", "AGENTS.md", ...new Bun.Glob("docs/*.md").scanSync(root)].map((name) => join(root, name));
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});
