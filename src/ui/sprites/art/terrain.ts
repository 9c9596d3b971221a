import { sheet } from "../sprite";

/** Keyed by the name of a `TileType`. What covers its whole tile is painted in `ground.ts` instead. */
export const TERRAIN_ART = sheet(`
  Door          OpenDoor      StairsDown    StairsUp      Exit          Entrance      Gate          Trail
  .mnnnnm.      nt....mm      kkkkkkkk      ...yy...      .yyyyyy.      .gggggg.      y.yyyy.y      ...n.y..
  mnnmnnnm      nt.....m      yyyyyyyy      ...aa...      yybwwbyy      ggkyykgg      yyoooooy      yyyyyyy.
  nnnmnnnn      dd.....m      kaaaaaak      ..yyyy..      ybwwwwby      gkkyykkg      yokokoky      yyyyyyyy
  dddmnnnn      nt.....m      kyyyyyyk      ..aaaa..      ywwwwwwy      gyyyyyyg      yokokoky      yyyyyyy.
  nnnmnyyn      nt.....m      kkaaaakk      .yyyyyy.      ybbwwbby      gkyyyykg      yooooooy      ...n.y..
  nnnmnnnn      dd.....m      kkyyyykk      .aaaaaa.      ybbwwbby      gkkyykkg      yokokoky      ...n....
  dddmnnnn      nt.....m      kkkaakkk      yyyyyyyy      ybbwwbby      gkkkkkkg      yokokoky      ...n....
  nnnmnnnn      n......m      kkkyykkk      aaaaaaaa      yffffffy      aaaaaaaa      yokokoky      ..nnn...

  Sign          Altar         ClaimedAltar  DarkAltar     Shrine        Counterweight Portcullis    Pit
  ........      ...vv...      ...yy...      ...aa...      .pp.pp..      ...ll...      llllllll      ..nnnn..
  tttttttt      ..vwwv..      ..yyyy..      ..aaaa..      .ppppp..      ..l..l..      g.g..g.g      .nmmmmn.
  tmmtmmmt      ..vwwv..      .y.yy.y.      ...aa...      ..ppp...      ...ll...      llllllll      nmmkkmmn
  tttttttt      ...vv...      ...yy...      ........      ...p....      .gggggg.      g.g..g.g      nmkkkkmn
  tmmmtmtt      llllllll      llllllll      gggg.ggg      lcccccl.      .glgggd.      llllllll      nkkkkkkn
  tttttttt      .gggggg.      .gggggg.      .ggdggg.      .lllll..      glggggdd      g.g..g.g      nkkkkkkn
  ...nn...      ..gggg..      ..gggg..      ..gdgg..      ...l....      glggggdd      g.g..g.g      .nkkkkn.
  ...nn...      .llllll.      .llllll.      .gggggg.      .lllll..      dddddddd      w.w..w.w      ..nnnn..

  Cracked       Fire          Ash           Grass         Trampled      Spikes        Web           Gas
  j.......      ...o....      ........      .5...5..      ........      .w...w..      l.glg.l.      ...ee...
  .jj....j      ...oo..o      ..d.....      .5.5.5.5      ........      .w...w..      .l.l.l..      .eefee..
  ...j..j.      o.ooo..o      .....d..      5h.5h5.5      ..h.....      lwg.lwg.      g.glg.g.      effffee.
  ...jjj..      o.oyoo.o      .ddd....      5h5h5h5h      .h.h....      ........      lllwlll.      .eeffffe
  ....kj..      ooyyyooo      ddgdd..d      .h5h.h5h      ........      ...w...w      g.glg.g.      ...eefe.
  ....j...      ooywyyoo      ........      5.h5.5h.      ......h.      ...w...w      .l.l.l..      .ee.....
  ..jj....      oyywwyyo      ....dd..      h5.h5h.5      .....h..      ..lwg.lw      l.glg.l.      effe..e.
  .j......      .oywwyo.      .d.dddd.      hh.hhh.h      ........      ........      ........      .ee..efe

  Smoke         Pillar        Brazier       Boulder       Rubble        LooseWall     Tree          Threshold
  ..ggg...      llllllll      ....o...      ..gggg..      ........      ..ttn...      ..555h..      oooooooo
  .glllg..      .gggggg.      ..o.yo..      .gllggg.      .33.....      ..nnn.t.      .55555h.      okkkkkko
  glllllgg      ..lwgg..      ..oyyo..      gllggggd      .22..3..      ttn.ttn.      5555h55h      okwwwwko
  .gglgglg      ..lwgg..      .oywwyo.      gggggdgd      .....22.      nnn.nnn.      55h555hh      owkwwkwo
  ..gggllg      ..lwgg..      llllllll      ggggggdd      ...3....      .ttn.ttn      .555hhh.      owwwwwwo
  .gllggg.      ..lwgg..      .gggggg.      gdggggdd      ..322...      .nnn.nnn      ..hhhh..      okwwwwko
  gllllg..      .llllgg.      ...gg...      .gggddd.      ......3.      ttn.ttn.      ...nm...      okwkkwko
  .gggg...      gggggggg      .gg..gg.      ..dddd..      ......2.      nnn.nnn.      ..nnmm..      okkkkkko

  Chain         ChainFoot     Prop          Bars          BoltedGate    Plate         Sluice        OilCask
  ........      ..y..y..      tttttttt      gggggggg      gggggggg      ........      ..llll..      ..nnnn..
  ...ll...      ...yy...      nnnttnnn      .l..l..l      l.l..l.l      .llllll.      n..ll..n      .tttttn.
  ...gg...      ...aa...      .t.tn.t.      .l..l..l      l.laal.l      .lgzzgl.      nttttttn      gggggggg
  ..l..l..      ..y..y..      ..ttnt..      .l..l..l      yyyyyyyy      .lzggzl.      nnnnnnnn      ttxvvxnn
  ...ll...      ...yy...      ...tn...      .l..l..l      l.yyyy.l      .lzggzl.      nttttttn      ttvvvvnn
  ...gg...      ...aa...      ...tn...      .l..l..l      l.ykky.l      .lgzzgl.      nnnnnnnn      gggggggg
  ...dd...      ..y..y..      ...tn...      .l..l..l      l.yyyy.l      .llllll.      nbcbbcbn      .tttttnv
  ........      ...yy...      ..ttnn..      gggggggg      gggggggg      .dddddd.      nubuubun      ..nnnnvv

  WaterButt     Burrow        Wayside       Reliquary     Trapdoor      Bait          Strongbox     IceBlock
  .cccccc.      ........      .pwpwpw.      ..vvvv..      zzzzzzzz      ..rrr...      ........      .cccccc.
  cbbbwbbc      ...nn...      pwpwpwpw      .vvwvvv.      zttttttz      .rpprr..      .lnnnnl.      cwwbbbbc
  tcbbbbcn      .nntnnn.      p.p.p.p.      yvvvvvvy      zmmmmmmz      rpprrrr.      nlttttln      cwbbbbbc
  tttttnnn      nnkkkknn      n......n      yyyyyyyy      zttttttz      rrrrrrq.      nlnnnnln      cbbbbbbc
  gggggggg      nkkkkkkn      n.y.cc.n      yvvyyvvy      zmmmllmz      .rrrrq..      lllyylll      cbbbbbbc
  .ttttnn.      nkykykkn      tttttttt      yvvwwvvy      zttttttz      ..qqww.w      nlnyynln      cbbbbbwc
  .gggggg.      nkkkkkkn      nnnnnnnn      yvvvvvvy      zmmmmmmz      .....www      nlnnnnln      cbbbbwwc
  .ttttnn.      .t.nn.t.      n......n      yyyyyyyy      zzzzzzzz      .....ww.      llllllll      .cccccc.

  Crucible      Water         Lake          Oil           Road          FireFlickering
  ..o..o..      ........      ........      ........      ........      ....o...
  ........      .VV.....      ........      ..xx....      ........      o...oo..
  loyyyyol      V..V....      .WWW....      ........      ..m.....      o..ooo..
  lloyyoll      ........      ........      ........      ........      oo.oyo.o
  .lllllg.      ........      ........      ........      ........      ooyyyooo
  .llllgg.      .....VV.      ....WWW.      .....xv.      .....m..      ooyywyoo
  ..lggg..      ....V..V      ........      ........      ........      oyywwyyo
  .gg..gg.      ........      ........      ........      ........      .oywwyo.
`);
