import { sheet } from "../sprite";

/** Keyed by relic id. */
export const RELIC_ART = sheet(`
  horn          gauntlet      knuckle       ember         briar         slippers      fork          chalice
  ..tttt..      .l.l.l..      ........      ....o...      e.f..f.e      ........      ..l..l..      lrrrrrrl
  .tnnnnt.      .l.l.l.l      w.w..w.w      ..o.....      .ffhhff.      .pw.....      c.l..l.c      llllllll
  tn....nt      .lllll.l      llllllll      ...oo...      ffffffff      .ppww...      c.l..l.c      .lwlllg.
  tn.tt.nt      .lllllll      l.l..l.l      ..oyyo..      f.fefe.f      .pppppp.      ..l..l..      ..lllg..
  tn.tn.nt      .llllll.      llllllll      .qoywoq.      e.ffff.e      ........      ..llll..      ...lg...
  .tnn..tn      ..gggg..      .gggggg.      .qooyoq.      ..efef..      ..pw....      ...ll...      ...lg...
  .....tn.      ..llll..      .g....g.      .qqooqq.      .ffffff.      ..ppww..      ...ll...      ..lllg..
  ...wwt..      .gggggg.      ..gggg..      ..qqqq..      e.f..f.e      ..pppppp      ...gg...      .llllgg.

  satchel       scale         tinderbox     oilskin       fang          censer        clapper       spur
  ..mmmm..      .rrrrrr.      ....y...      ...yy...      .rrrrrr.      e..l..e.      ...aa...      lll.....
  .m....m.      rrprrprr      ..y.o.y.      ..ykky..      .wwwwww.      .e.l.e..      ..a..a..      ...l..w.
  .m....m.      rpqrrqpr      ...oyo..      .yyyyyy.      ..wwwwl.      ...l....      ...aa...      ...l.www
  tttttttt      rrrqqrrr      ........      yyyayyyy      ...wwwl.      ..aaa...      ...ya...      ...llwkw
  ttttttty      rqrrrrqr      llllllll      y.yayy.y      ...wwl..      .akaka..      ...ya...      ...l.www
  nntyytnn      .rqrrqr.      gggyyggg      ..yayy..      ..wwl...      .aaaaa..      ..yyaa..      ...l..w.
  nnnnnnnn      ..rqqr..      llllllll      .yyayyy.      ..w.....      .yaaaa..      ..yaaa..      lll.....
  .nnnnnn.      ...rr...      gggggggg      .v...v..      .e......      ..aaa...      ...aa...      ........

  cloak         tooth         jar           barb          spool         bodkin        glass         storm
  ..rrrr..      t......t      .tttttt.      t.......      .tttttt.      ...aa...      ......c.      ...tt...
  ..ryyr..      .t....t.      ..c..c..      .t......      ..wwww..      ...nn...      .....cw.      ...cc...
  .rrqqrr.      ..tttt..      .c....c.      ..t.l...      ..llll..      ..aaaa..      ...ccwc.      .ccbbcc.
  .rrqqrr.      ..wwwl..      c..rr..c      ..lt....      ..wwww..      ...wl...      ..ccwcb.      cbbbyubc
  rrrqqrrr      ..wwwl..      c.r..r.c      ....t.l.      ..llllw.      ...wl...      .ccwcb..      cbbyyubc
  rrqqqqrr      ...wwl..      c...r..c      .w..lt..      ..wwww.w      ...wl...      .cwcbb..      cbuuyybc
  rrqqqqrr      ...wl...      c.rr...c      .ww...l.      .tttttt.      ...wl...      ccbb....      cbbuybbc
  r.r..r.r      ...w....      .cccccc.      ..llll..      .......w      ...w....      b.......      .cccccc.

  mirror        feather       coin          anvil         tallow        flint         saltpetre     spring
  ..aaaa..      .....lll      ..yyyy..      ........      ...y....      .nnn....      .y..o..y      .aaaaaa.
  .acwkca.      ....llwl      .ywyyya.      wlllllll      ..yoy...      .nnn....      ...w....      a......a
  .awkcca.      ...llwlg      ywyaayya      .lllllgg      ...k....      .nnn....      ..tttt..      a.yyyy.a
  .acckca.      ..llwlg.      yyakkaya      ...lgg..      ..www...      .nnnn...      ...nn...      a.y..y.a
  .acckwa.      ..lwlg..      yyakkaya      ...lgg..      ..wwt...      .nnnnnnn      ..tttt..      a.y.yy.a
  ..aaaa..      .lwgg...      yyyaayya      ..llggg.      ..wwtw..      ygg.nnnn      .ttwwtt.      a.y....a
  ...aa...      .w......      .yyyyaa.      .lllgggg      .awwtaa.      .ly.....      .ttwwtn.      a..aaaa.
  ...aa...      w.......      ..aaaa..      ........      aaaaaaaa      y..o....      ..tnnn..      a.......

  plumb         boots         keystone      divingBell    chisel        millstone     tally         bladder
  ...t....      .llll...      llllllll      ...ll..c      .....nnn      ..llll..      ........      ..eeee..
  ...t....      .gggg...      lwllllgg      ..aaaa..      .....tnn      .lgllgl.      w.w.w.w.      .ewweef.
  ...t....      .lggg...      .llkklg.      .yaaaaac      ....ttn.      llllgllg      w.w.w.rr      .eweeef.
  ..aaa...      .lggg...      .llkklg.      .yaccaa.      ...ll...      lglkkllg      w.w.rrw.      .eeeeff.
  .yyaaa..      .lgggggg      .lllllg.      .yacbaa.      ..lwl...      lllkklgg      w.rrw.w.      ..efff..
  .yyaaa..      .lgggggg      ..lllg..      .yaaaaa.      .lwl....      llgllllg      rrw.w.w.      ...tt...
  ..yaa...      .ddddddd      ..lllg..      yyaaaaaa      wwl.....      .lllggg.      w.w.w.w.      ...ff...
  ...a....      .dd.dddd      ........      bbbbbbbb      .w......      ..gggg..      ........      ..f..f..
`);
