import { sheet } from "../sprite";

/** Keyed by monster id, keepers and masters too. Those in profile face right. */
export const MONSTER_ART = sheet(`
  rat           jackal        bull          archer        shieldbearer  angler        bomber        bat
  ........      .....a.a      w......w      ..f..t..      .ll.....      ....tt..      ......yo      ........
  ........      .....aaa      ww....ww      .fff..t.      llllwwww      .pp.t.w.      .rr..t..      v.v..v.v
  p...pp..      a....aka      .woooow.      .fsk...t      lkkkwbbw      pppptt.w      rrrr.t..      v.vvvv.v
  p...pg..      aammaaat      ookookoo      .fss...t      llllwbbw      .sktt..w      sksklgg.      vvkvvkvv
  p.gggkg.      .aaaaa..      ..oooo..      ffffwwww      .gggwbbw      .sst...w      ssslgggg      vvvvvvvv
  .ggggggp      .atttt..      ..tttt..      .fff...t      .gggwbbw      pppsll.l      rrrsgggg      vv.ww.vv
  .gggg...      .a..a...      ..kttk..      .f.f..t.      .g.g.ww.      ppp.l..l      rrr.ggg.      v......v
  .p..p...      .a..a...      ...yy...      .n.n.t..      .l.l....      n.n..ll.      n.n.....      ........

  spider        ringer        mender        bloat         sapper        golem         thief         eel
  ........      ..vv....      ..ww..e.      ..eeee..      .yyy.ll.      ..llll..      ....vv..      ....bbb.
  .l....l.      .vvvv.n.      .wwwweee      .ewweee.      yyyyyl.l      ..ylyl..      .t.vvvv.      y..bbkbb
  l.l..l.l      .sksk.y.      .wskw.e.      eweeeefe      .sksk.nl      llggggll      ttt.kwkw      .y.bb..c
  ..wwww..      .sss.yyy      .wssw.t.      eekeekef      .ssss.n.      llllllll      tattvss.      y..bbb..
  llwwwwll      vvvvsyyy      wwewwwt.      eeeeeeff      ccccccs.      lgllllgl      tttvvvv.      ....bb.y
  ..rwwr..      vvvv.aaa      weeew.t.      .eekkff.      sccc..n.      ll.gg.ll      .t.vvv..      b...bby.
  .l.ww.l.      vvvv..w.      wweww.t.      ..efff..      .ccc....      ..g..g..      ..v...v.      bbbbbb.y
  l..ll..l      .n.n....      wwwww.t.      .f.f..f.      .n.n....      .ll..ll.      .v.....v      .cccc...

  leech         salamander    slug          imp           heaver        borer         adder         skeleton
  ........      .y......      ........      w...w..y      ..llll..      ...tttt.      ...eee..      ..wwww..
  ....rrr.      yo......      ....w..w      rrrrr.yo      tlwlllgt      ..twkkwt      ..eekee.      ..kwkw.l
  ...rwkwr      oo......      ....v..v      ryryr.oo      t.lggg.t      ..tkkkkt      ..ee...r      ..wwww.l
  ...rkkkr      o....ooo      ....vvvv      .rrr..r.      t.tttt.t      ..twkkwt      ...ee...      ...w...l
  ..prwkwr      oyoyooko      ..vvvvvv      .rrrrrr.      ttkttktt      ..ntttt.      .eeyee..      .wwwwwww
  .rrprrr.      .ooooooo      .vpvpvv.      rrrr....      ..tttt..      ..tttn..      ee...ye.      .w.ww...
  rprrp...      .o..o...      vvvvvvv.      rr.r....      ..mnnm..      .mnnttm.      eyeeeee.      ..wwww..
  rrprr...      oo..oo..      xxxxxxx.      .r.r....      .tt..tt.      mnmmmmnm      .eeyeeee      ..w..w..

  bones         wight         ooze          urchin        toad          brute         broodmother   hound
  ........      ..cccc..      ........      ...y.y..      ........      .rrrr.nn      ....p.p.      ....g...
  ........      .cccccc.      ...ff...      .y.yyy.y      .yy..yy.      .krkr.nn      ..ggggg.      w...gww.
  ..wwww..      .ckcckc.      ..ffff..      ..yaaay.      .ykffky.      .wrrw.nn      pgggggkg      w...gwkw
  ..kwkw..      .cccccc.      .feffff.      yyaaaaa.      ffffffff      rrrrr.n.      pggggggp      .wwwrwww
  ..wwww..      ccckkccc      .fwkfwkf      .yaaatt.      fkkkkkkf      rrrrrrr.      .gllllw.      .wwwwr..
  w..ww..w      cbccccbc      ffffffff      yaaatktp      .feeeef.      rnnnn...      .g...g..      .wwwww..
  .llwwll.      .bbbbbb.      ffffffff      .aaattt.      ffeeeeff      .r..r...      ..p...p.      .w...w..
  w..ll..w      .b.bb..b      hffhfffh      ..t..t..      ff.ff.ff      rr..rr..      ppp.ppp.      .ww..ww.

  casting       sexton        brock         naiad         stoker        mason         boss          moulder
  ..aaa..y      .vvv...n      .l....l.      ..bbbb..      ..oy..n.      .www.lll      ...aa...      .oyyyo..
  ..kak..y      .vvv...n      lwdwwdwl      .bbcccb.      .oyyo.n.      wwwwwlll      ..yyya..      lllllllo
  ..aaa..y      vvvvv..n      wddwwddw      .bckck..      .llll.n.      .ksk..n.      .kyyyyk.      lkylyklo
  yyaaaaaa      .kwk...n      wdywwydw      bbcccc..      .kyky.n.      .lsl..n.      .ykyyka.      .lllll.y
  yyaaa...      .www.vwn      wwdwwdww      bb.pp.c.      lllllln.      ttllttt.      .yoyyoa.      ggllllny
  yyaaa...      vvvvv.ll      .wdwwdw.      b.cccc..      lkookl.l      tnnnn...      .yyyyaa.      g.lll.ay
  ..a.a...      vvvv..ll      ggwkkwgg      ..fff..f      lyyyyl.l      .nnnn...      yykkkkaa      .ll.ll.o
  .nnnnnn.      vvvv..ll      wgwwwwgw      ...fffff      .l..l.ll      .tt.tt..      aaawwaaa      ggg.gggo

  boss/6        moulder/6     casting/6     skeleton/6    archer/6      bomber/6      spider/6      bat/6
  ..aa..        oyyyyo        .aaa.y        .www.l        .f..t.        .rr.yo        l....l        ......
  .yyya.        llllll        .kak.y        .kwk.l        fff..t        rrrrt.        .lwwl.        v.vv.v
  .kyyk.        lollol        yyaaaa        ..w..l        fsk..t        kskgg.        lwwwwl        vkvvkv
  .oyyo.        gllllg        yyaa..        wwwwww        ffwwww        sslggg        .rwwr.        vvvvvv
  ykkkka        .lllly        .a.a..        .www..        fff..t        rrgggg        l.ww.l        v.ww.v
  aawwaa        .l..lo        nnnnn.        .w.w..        n.n.t.        n.ngg.        l....l        ......

  rat/6         imp/6
  ......        w.w..y
  p..p..        rrr.yo
  p.ggk.        yry.r.
  .ggggp        rrrrr.
  .ggg..        rrr...
  .p.p..        r.r...
`);
