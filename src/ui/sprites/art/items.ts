import { sheet } from "../sprite";

/** Keyed by item id. */
export const ITEM_ART = sheet(`
  sword         spear         axe           maul          rapier        sickle        crook         hook
  ......ww      .....www      ...t.lw.      .llllll.      .......w      ..www...      ...ttt..      ....tt..
  .....wwl      ......wl      ..ltllww      .lwwllg.      ......w.      .w..lww.      ..t...t.      ....tt..
  ....wwl.      .....t.l      ..ltllww      .lllggg.      .....w..      .....lw.      ..t...t.      .....l..
  .a.wwl..      ....t...      ...t.lw.      ...tn...      ....w...      .....lw.      ...n..t.      .....l..
  ..awl...      ...t....      ...t....      ...tn...      .yyw....      ...llw..      ......t.      .w...l..
  ..na....      ..t.....      ...t....      ...tn...      y.yy....      ..tw....      ......t.      .ww..l..
  .n..a...      .t......      ...t....      ...tn...      y.ny....      .tn.....      ......t.      .l...l..
  a.......      t.......      ...n....      ...nn...      .yy.....      tn......      ......n.      ..lll...

  pick          rope          firepot       bellows       sling         mattock       tumble        lamp
  ..llll..      ..tttt..      ....y...      t.......      .t....t.      .llllll.      ..pppp..      ...ll...
  .lwttwl.      .tn..nt.      ...oy...      .tt.....      .twwwwt.      llltnlww      .p....p.      ..l..l..
  l..tn..l      tn.tt.nt      ..oyyo..      .nntt...      .t.ll.t.      l..tn.ww      p....ppp      ..aaaa..
  ...tn...      t.t..t.t      ..tttt..      .mnnnllc      ..t..t..      ...tn...      p.....p.      .ayyyya.
  ...tn...      tn.tn.nt      .nnnnnn.      .nnntll.      ...tt...      ...tn...      p..ll...      .aywwya.
  ...tn...      .tn..tt.      .noooon.      .nntt..c      ...tt...      ...tn...      p..ll...      .ayooya.
  ...tn...      ..tttt..      .nnnnnn.      .tt.....      ...nn...      ...tn...      ..llll..      ..aaaa..
  ...nn...      .....ntt      ..nnnn..      t.......      ...nn...      ...nn...      ..l..l..      .aaaaaa.

  pipe          draught       heartroot     stoneskin     fury          thunderclap   bomb          javelin
  .cc....t      ...tt...      ..f.ff..      ...tt...      ...tt...      ....yyy.      .....tt.      .......w
  .c....tt      ...cc...      ...f....      ...cc...      ...cc...      ...yyy..      ....t...      ......ww
  cc...tk.      ..crrc..      .rr.rr..      .cccccc.      ...cc...      ..yyy...      ..gggg..      .....t..
  ....tt..      .rrrrrr.      rprrrrr.      .cllggc.      ..cooc..      .ywwwyy.      .gwlggg.      ....t...
  ...tk...      rrrwwrrr      rrrrrrr.      .cggllc.      ..cyoc..      ...yyy..      .glgggg.      ...t....
  ..tt....      rrwwwwrr      .rrrrr..      .cllggc.      .cooyoc.      ...yy...      .gggggd.      fft.....
  ytt.....      rrrwwrrr      ..rrr...      .cggllc.      cooyoooc      ..yy....      .ggggdd.      .ff.....
  yy......      .rrrrrr.      ...t....      .cccccc.      cccccccc      ..y.....      ..gddd..      f.f.....

  oil           flood         gas           caltrops      poppy
  ..tt....      .....ll.      ..e..e..      .w......      ..pppp..
  ..ll..v.      ....nn.b      ...e....      .l....w.      .ppkkpp.
  ..ll.vv.      ..nnnn.b      .tttttt.      l.l...l.      .ppkkpp.
  .lvvl...      .ntnnn..      .ceeeec.      .....l.l      ..pppp..
  lvpvvl..      nttbnn..      .ckeekc.      ........      ...f....
  lvvvvl..      ntbbbn..      .ceeeec.      ...w....      .f.f.ff.
  lvvvvl..      nnnbnn..      .cekkec.      ...l....      ..fff...
  .llll...      .nnnn...      .cccccc.      ..l.l...      ...f....
`);
