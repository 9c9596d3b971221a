import { sheet } from "../sprite";

/** Keyed by hero id. All face right. */
export const HERO_ART = sheet(`
  warden        delver        tumbler       lampwright    piper
  ..bb...w      .aaw.lll      y.pv.y..      ..oo....      w.ff...c
  .llll..w      aaaaal.n      .ppvv...      .oooo...      .ffff.cc
  .sksk..w      .sksk..n      .sksk...      osksk.l.      ffffff..
  .ssss.aa      .osso..n      sssss..s      ossss.l.      .sksk...
  bbbbbbs.      noooonns      .ppvvvv.      oooooaya      .sssttty
  sbaab...      snoon..n      .vvpp...      .oaooywy      .fyfs...
  .bbbb...      .nnnn...      .vv.pp..      .ooooaya      .fyff...
  .l..l...      .t..t...      y.....y.      oooooo..      .t..t...

  warden/6      delver/6      tumbler/6     lampwright/6  piper/6
  .lll.w        aaaall        ypv.y.        .oo...        wff...
  .ksk.w        .ksk.l        .ksk..        oksk..        fffff.
  .sss.w        .ooo.n        .sss.s        osss.l        .ksk..
  bbbbsa        nnonsn        sppvv.        ooooay        .sstty
  .bab..        .nnn..        .vvp..        ooooyy        .fff..
  .l.l..        .t.t..        y...y.        oooo..        .t.t..
`);
