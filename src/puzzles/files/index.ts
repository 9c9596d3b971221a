import firstDrop from "./first-drop.txt";
import jumpAndClimb from "./jump-and-climb.txt";
import lookBelow from "./look-below.txt";
import marks from "./marks.txt";
import shove from "./shove.txt";
import softLanding from "./soft-landing.txt";
import strike from "./strike.txt";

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
  "soft-landing": softLanding,
};
