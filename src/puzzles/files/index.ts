import acrobat from "./acrobat.txt";
import anvil from "./anvil.txt";
import badAir from "./bad-air.txt";
import bait from "./bait.txt";
import bathTime from "./bath-time.txt";
import boltHole from "./bolt-hole.txt";
import bounce from "./bounce.txt";
import bullRun from "./bull-run.txt";
import butterfingers from "./butterfingers.txt";
import chisel from "./chisel.txt";
import coldStorage from "./cold-storage.txt";
import cord from "./cord.txt";
import crook from "./crook.txt";
import dampSquib from "./damp-squib.txt";
import deadWeight from "./dead-weight.txt";
import doorbell from "./doorbell.txt";
import drainpipe from "./drainpipe.txt";
import firstDrop from "./first-drop.txt";
import flint from "./flint.txt";
import friendlyFire from "./friendly-fire.txt";
import harvest from "./harvest.txt";
import insideJob from "./inside-job.txt";
import jumpAndClimb from "./jump-and-climb.txt";
import keystone from "./keystone.txt";
import knockOn from "./knock-on.txt";
import lastRites from "./last-rites.txt";
import lookBelow from "./look-below.txt";
import marks from "./marks.txt";
import matchmaker from "./matchmaker.txt";
import millrace from "./millrace.txt";
import moth from "./moth.txt";
import naiad from "./naiad.txt";
import oilThenFire from "./oil-then-fire.txt";
import oneMouth from "./one-mouth.txt";
import pied from "./pied.txt";
import pitProp from "./pit-prop.txt";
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
import tableManners from "./table-manners.txt";
import thinIce from "./thin-ice.txt";
import twiceOver from "./twice-over.txt";
import umbrella from "./umbrella.txt";
import undermine from "./undermine.txt";
import uphill from "./uphill.txt";
import weighbridge from "./weighbridge.txt";
import welcomeMat from "./welcome-mat.txt";
import wetFeet from "./wet-feet.txt";

/** By permanent id, in the order in which they are offered. */
export const LESSON_FILES: Readonly<Record<string, string>> = {
  "first-drop": firstDrop,
  strike,
  "look-below": lookBelow,
  "oil-then-fire": oilThenFire,
  marks,
  shove,
  cord,
  "jump-and-climb": jumpAndClimb,
};

/** The same, from the easiest to the hardest. */
export const PUZZLE_FILES: Readonly<Record<string, string>> = {
  "table-manners": tableManners,
  "friendly-fire": friendlyFire,
  "wet-feet": wetFeet,
  uphill,
  "soft-landing": softLanding,
  quench,
  "welcome-mat": welcomeMat,
  weighbridge,
  harvest,
  moth,
  powder,
  pied,
  doorbell,
  "bull-run": bullRun,
  bounce,
  "damp-squib": dampSquib,
  umbrella,
  rug,
  "one-mouth": oneMouth,
  "bolt-hole": boltHole,
  "special-delivery": specialDelivery,
  chisel,
  sexton,
  anvil,
  "cold-storage": coldStorage,
  drainpipe,
  keystone,
  butterfingers,
  crook,
  undermine,
  rewind,
  bait,
  "last-rites": lastRites,
  flint,
  naiad,
  "bad-air": badAir,
  "pit-prop": pitProp,
  "dead-weight": deadWeight,
  "twice-over": twiceOver,
  "bath-time": bathTime,
  "inside-job": insideJob,
  "thin-ice": thinIce,
  matchmaker,
  quarryman,
  millrace,
  "knock-on": knockOn,
  acrobat,
};

/** Raise a puzzle's edition when its par moves after a release, so that old results are not measured against it. */
export const EDITIONS: Readonly<Record<string, number>> = {
  bait: 2,
  chisel: 2,
  "first-drop": 2,
  "look-below": 2,
  "oil-then-fire": 2,
  quarryman: 2,
  sexton: 2,
};
