import acrobat from "./acrobat.txt";
import anvil from "./anvil.txt";
import badAir from "./bad-air.txt";
import bait from "./bait.txt";
import bounce from "./bounce.txt";
import bullRun from "./bull-run.txt";
import chisel from "./chisel.txt";
import clockwork from "./clockwork.txt";
import crook from "./crook.txt";
import dampSquib from "./damp-squib.txt";
import drainpipe from "./drainpipe.txt";
import firstDrop from "./first-drop.txt";
import flint from "./flint.txt";
import friendlyFire from "./friendly-fire.txt";
import harvest from "./harvest.txt";
import hotAndCold from "./hot-and-cold.txt";
import insideJob from "./inside-job.txt";
import jumpAndClimb from "./jump-and-climb.txt";
import keystone from "./keystone.txt";
import knockOn from "./knock-on.txt";
import lookBelow from "./look-below.txt";
import marks from "./marks.txt";
import matchmaker from "./matchmaker.txt";
import millrace from "./millrace.txt";
import naiad from "./naiad.txt";
import nearMiss from "./near-miss.txt";
import oilThenFire from "./oil-then-fire.txt";
import oneMouth from "./one-mouth.txt";
import pied from "./pied.txt";
import pitProp from "./pit-prop.txt";
import plug from "./plug.txt";
import powder from "./powder.txt";
import quarryman from "./quarryman.txt";
import quench from "./quench.txt";
import rewind from "./rewind.txt";
import rug from "./rug.txt";
import sexton from "./sexton.txt";
import shove from "./shove.txt";
import softLanding from "./soft-landing.txt";
import specialDelivery from "./special-delivery.txt";
import strike from "./strike.txt";
import thinIce from "./thin-ice.txt";
import twiceOver from "./twice-over.txt";
import undermine from "./undermine.txt";
import weighbridge from "./weighbridge.txt";

/** By permanent id, in the order in which they are offered. */
export const LESSON_FILES: Readonly<Record<string, string>> = {
  strike,
  marks,
  shove,
  "first-drop": firstDrop,
  "look-below": lookBelow,
  "jump-and-climb": jumpAndClimb,
};

/** The same, from the easiest to the hardest. */
export const PUZZLE_FILES: Readonly<Record<string, string>> = {
  "friendly-fire": friendlyFire,
  plug,
  "oil-then-fire": oilThenFire,
  "soft-landing": softLanding,
  quench,
  weighbridge,
  harvest,
  powder,
  pied,
  "bull-run": bullRun,
  bounce,
  "damp-squib": dampSquib,
  rug,
  "one-mouth": oneMouth,
  "hot-and-cold": hotAndCold,
  "special-delivery": specialDelivery,
  chisel,
  sexton,
  anvil,
  drainpipe,
  keystone,
  crook,
  undermine,
  rewind,
  bait,
  flint,
  naiad,
  "bad-air": badAir,
  "pit-prop": pitProp,
  "twice-over": twiceOver,
  "inside-job": insideJob,
  "thin-ice": thinIce,
  clockwork,
  "near-miss": nearMiss,
  matchmaker,
  quarryman,
  millrace,
  "knock-on": knockOn,
  acrobat,
};
