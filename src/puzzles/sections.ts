// Sorts a puzzle file's lines into fields, the rows of each map, and its legend.

import { nearestWord } from "../data/nearest";
import { PuzzleMistake, quoted, type Written } from "./lines";
import { LIMITS } from "./puzzle";
import { FLOOR_LINE, unwrapped } from "./unwrap";

/** These are for the player to read, so they run to the end of the line, and may be wrapped onto the next. */
const SENTENCES = ["about", "hint", "when", "moral"] as const;
const FIELDS = [
  "name",
  "author",
  ...SENTENCES,
  "goal",
  "par",
  "zone",
  "hero",
  "health",
  "wedges",
  "weapon",
  "pack",
  "relics",
] as const;
export type Field = (typeof FIELDS)[number];

const SYNONYMS = new Map<string, Field>([
  ["title", "name"],
  ["by", "author"],
  ["description", "about"],
  ["hints", "hint"],
  ["wedge", "wedges"],
  ["hp", "health"],
  ["items", "pack"],
  ["relic", "relics"],
]);

/** The fields that may be given more than once. */
const LISTS: Readonly<Partial<Record<Field, readonly [most: number, name: string]>>> = {
  hint: [LIMITS.hints, "hints"],
  when: [LIMITS.cues, 'lines of "when"'],
};

const FIELD_LINE = /^([a-z]{2,})\s*[:：=]\s*(.*)$/is;
const LEGEND_LINE = /^\\?([^#\s]|#(?=\s))\s*[=＝:]\s*(.*)$/su;
/** A row of a map also begins with `#`, but has no words after a space. */
const COMMENT_LINE = /^\/\/|^#+\s+(?!=).*\p{L}{2}.*(?<!#)$/u;
/** Mail wraps at about 72 columns, so a shorter line than this was ended on purpose. */
const SHORTEST_WRAP = 60;

export interface WrittenFloor {
  readonly line: number;
  readonly rows: Written[];
  /** What follows the `=` of each sign that is explained. */
  readonly legend: Map<string, Written>;
}

export interface Sections {
  readonly fields: Map<Field, Written[]>;
  readonly floors: WrittenFloor[];
  readonly end: Pick<Written, "line">;
}

function fieldNamed(word: string = ""): Field | undefined {
  return FIELDS.find((each) => each === word.toLowerCase()) ?? SYNONYMS.get(word.toLowerCase());
}

function isSentence(field: Field): boolean {
  return SENTENCES.some((each) => each === field);
}

function uncommented(text: string): string {
  return text.replace(/(^|\s+)\/\/.*/s, "");
}

function addField({ fields }: Sections, field: Field, { text, line }: Written): void {
  const earlier = fields.get(field) ?? [];
  const [most, name] = LISTS[field] ?? [];
  if (earlier.length === most) throw new PuzzleMistake({ line }, `a puzzle has at most ${most} ${name}.`);
  if (!most && earlier[0])
    throw new PuzzleMistake({ line }, `${field} was given on line ${earlier[0].line}. Give it once.`);
  const value = isSentence(field) ? text : uncommented(text);
  if (value) fields.set(field, [...earlier, { text: value, line }]);
}

function extendField({ fields }: Sections, field: Field, more: string): void {
  const values = fields.get(field) ?? [];
  const last = values.pop();
  if (last) values.push({ ...last, text: `${last.text} ${more}` });
}

function addToFloor(floor: WrittenFloor, { text, line }: Written): void {
  const [, sign, meaning = ""] = LEGEND_LINE.exec(text) ?? [];
  if (!sign) floor.rows.push({ text: uncommented(text), line });
  else if (floor.legend.has(sign))
    throw new PuzzleMistake({ line }, `${quoted(sign)} is explained twice on this floor.`);
  else floor.legend.set(sign, { text: uncommented(meaning), line });
}

function strayLine(written: Written, word: string | undefined): PuzzleMistake {
  const fields = `The nearest is ${nearestWord(word ?? "", [...FIELDS, "floor"])}; the fields are ${FIELDS.join(", ")} and floor.`;
  if (word) return new PuzzleMistake(written, `there is no field ${quoted(word)}. ${fields}`);
  const cure = 'A map needs "floor:" above it, and a comment begins with //.';
  return new PuzzleMistake(
    written,
    `${quoted(written.text)} is not a field such as "name: Mine", or a row of a map. ${cure}`,
  );
}

export function sectionsOf(source: string): Sections {
  const lines = unwrapped(source);
  const sections: Sections = { fields: new Map(), floors: [], end: { line: lines.at(-1)?.line ?? 1 } };
  // Where only the maps are fenced, what lies between them is not talk.
  const hasTalk = !lines.some(({ text, isOutside }) => isOutside && FLOOR_LINE.test(text));
  /** The sentence that the line before was part of. */
  let open: Field | undefined;
  for (const [index, written] of lines.entries()) {
    const { text, line } = written;
    const mayBeTalk = hasTalk && written.isOutside;
    const [floor, before, sentence] = [sections.floors.at(-1), lines[index - 1], open];
    const [, word, value = ""] = FIELD_LINE.exec(text) ?? [];
    const field = fieldNamed(word);
    const isDrawn = /^\\?[#＃]/.test(text) || LEGEND_LINE.test(text);
    const [first] = text.split(" ");
    const didNotFit = before?.line === line - 1 && `${before.text} ${first}`.length >= SHORTEST_WRAP;
    open = undefined;
    if (COMMENT_LINE.test(text)) continue;
    if (FLOOR_LINE.test(text)) {
      if (sections.floors.push({ line, rows: [], legend: new Map() }) > LIMITS.floors)
        throw new PuzzleMistake(written, `a puzzle has at most ${LIMITS.floors} floors.`);
    } else if (field) {
      addField(sections, field, { text: value, line });
      if (isSentence(field)) open = field;
    } else if (sentence && didNotFit && !isDrawn && !word && !fieldNamed(first)) {
      extendField(sections, sentence, text);
      open = sentence;
    } else if (floor && (isDrawn || (!word && !mayBeTalk && text.endsWith("#")))) {
      addToFloor(floor, written);
    } else if (!mayBeTalk) {
      throw strayLine(written, word);
    }
  }
  return sections;
}
