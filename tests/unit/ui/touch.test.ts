import { describe, expect, test } from "bun:test";
import { Application } from "../../../src/app/application";
import { puzzleAside } from "../../../src/app/puzzle";
import { MONSTER_IDS } from "../../../src/content/monsters";
import { Game } from "../../../src/game/game";
import { toward } from "../../../src/map/geometry";
import { lessons } from "../../../src/puzzles/library";
import { setUp } from "../../../src/puzzles/set-up";
import { solve } from "../../../src/puzzles/solve";
import { withIds } from "../../../src/save/profile/profile";
import { ProfileStore } from "../../../src/save/profile/store";
import { List } from "../../../src/ui/dialogs/list";
import { DEFAULT_PREFERENCES } from "../../../src/ui/preferences";
import { Desk } from "../../support/desk";
import { FakeDevice } from "../../support/fake-device";
import { MemoryStorage } from "../../support/memory-storage";
import { clickOn } from "../../support/pointer";
import { stage } from "../../support/stage";
import { LEAST_PHONES, Thumb, watchClipping } from "../../support/thumb";

describe.each(LEAST_PHONES)("on the least phone, %s", (_, phone) => {
  const thumbOn = (picture: string) => new Thumb(new Desk(stage(picture).game, phone));
  const FIGHT = `
    #######
    #.@k..#
    #.....#
    #######`;

  test("a tap on a monster shows the blow and its cost, and only a second gives it", () => {
    const thumb = thumbOn(FIGHT);
    const monster = toward(thumb.desk.game.view().player.position, "east");
    expect([thumb.tile(monster).desk.turn, thumb.desk.screen]).toEqual([
      0,
      expect.stringMatching(/The skeleton takes \d/),
    ]);
    expect(thumb.tile(monster).desk.turn).toBe(1);
  });

  test("a doorstep with two omens names them and both ways", () => {
    const { screen } = new Desk(new Game({ seed: "won-1" }), phone);
    expect(screen).toMatch(/Rule: Famine.*Rule: Rotten Timbers.*West: Cistern.*East: Warren/s);
    expect(screen.match(/guard /g)?.length ?? 0).not.toBe(1);
  });

  test("the pad shows what a step would cost, on a button of three rows", () => {
    const { desk } = thumbOn(FIGHT);
    const { grid, renderer } = desk;
    const cells = [...grid.glyphs.keys()].filter(
      (cell) => renderer.pointedAt({ x: cell % grid.width, y: Math.floor(cell / grid.width) }).key === "right",
    );
    const harm = desk.game.view().player.health.current;
    new Thumb(desk).step("east");
    const taken = harm - desk.game.view().player.health.current;
    expect(taken).toBeGreaterThan(0);
    expect(String.fromCodePoint(...cells.map((cell) => grid.glyphs[cell])).replaceAll(" ", "")).toBe(`→${taken}*`);
    expect([new Set(cells.map((cell) => Math.floor(cell / grid.width))).size, cells.length >= 15]).toEqual([3, true]);
  });

  test("a question has no pad, whose northwest key would answer yes", () => {
    const thumb = thumbOn(FIGHT);
    thumb.desk.session.ask({ text: "Sure?", yes: "y", does: "do it", onYes() {} });
    thumb.desk.letGo();
    expect(thumb.desk.session.picture().buttons.pad).toEqual({});
  });

  test.each(lessons().map((lesson) => [lesson.id, lesson]))("%s names no key that has no button", (_, lesson) => {
    using clipping = watchClipping();
    const aside = puzzleAside(lesson);
    const desk = new Desk(
      {
        view: aside.view,
        get run() {
          return aside.view();
        },
      },
      { ...phone, aside },
    );
    const thumb = new Thumb(desk);
    for (const command of solve(setUp(lesson)).commands) {
      const [, label] = /\[([^ ]+)\]/.exec(desk.lastMessage) ?? [];
      // Enter is named ahead of the question that it answers, and an arrow is the pad's own sign.
      if (/^[ -~]+$/.test(label ?? "") && label !== "Enter" && desk.session.journal.messages.at(-1).turn === desk.turn)
        expect([desk.lastMessage, thumb.has(desk.session.keys.pressedBy(label))]).toEqual([desk.lastMessage, true]);
      thumb.give(command);
    }
    expect([desk.screen, clipping.take()]).toEqual([expect.stringContaining("Solved"), []]);
  });

  test("words too many for a list are read on a page of their own, which leads back", () => {
    const { desk } = thumbOn(FIGHT);
    const detail = [[`${"word ".repeat(300)}last`]];
    desk.session.open(new List(desk.session, { title: "Rows", items: [{ line: ["row"], detail }] }));
    const thumb = new Thumb(clickOn(desk, ({ isCutDetail }) => isCutDetail));
    for (let row = 0; row < 30; row++) thumb.step("south");
    expect(desk.screen).toContain("last");
    expect(thumb.press("escape").desk.screen).toContain("Tap here to read on.");
  });

  test("no row of the menu, the help, the pack or the atlas is clipped", () => {
    using clipping = watchClipping();
    const device = new FakeDevice({ touch: true });
    device.resize(phone.columns, phone.rows);
    const archive = { storage: new MemoryStorage(), clock: device, player: "" };
    const profile = new ProfileStore(archive);
    profile.change((empty) => withIds(empty, "met", MONSTER_IDS));
    profile.close();
    const startup = { configured: DEFAULT_PREFERENCES, options: { seed: "a" }, platform: { staysOpen: true } };
    const application = new Application(device, archive, startup);
    const panel = () => application.session.picture().overlay.panel;
    const press = (...keys: string[]) => {
      for (const key of keys) {
        device.send(key);
        device.pass(1000);
      }
    };
    const titles = new Set();
    const browse = (depth: number) => {
      const { title, lines } = panel();
      titles.add(title);
      for (const _ of lines) {
        const opens = application.session
          .picture()
          .overlay.hints.some(([key, does]) => key === "Enter" && /open|list|choose/.test(does));
        if (opens && depth > 0) {
          press("\r");
          if (panel().title !== title) {
            browse(depth - 1);
            press("\x1b");
          }
        }
        press("j");
      }
    };
    press("M");
    browse(2);
    press("\x1b", "?");
    for (const _ of panel().tabs.names) {
      browse(0);
      press("l");
    }
    for (const key of "imp") {
      press("\x1b", key);
      browse(0);
    }
    expect(titles.size).toBeGreaterThan(20);
    expect(clipping.take()).toEqual([]);
  });
});
