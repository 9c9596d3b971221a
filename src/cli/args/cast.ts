import { basename } from "node:path";
import { LEAST_COLUMNS, LEAST_ROWS } from "../../ui/widgets/layout";
import type { CastCall } from "./call";
import { type Flags, quoted, wrongCall } from "./flags";

const LARGEST = { columns: 320, rows: 100 };
/** Names that promise something else: pictures, video, pages, and the game's own files. */
const OTHER_KINDS =
  /\.(gif|a?png|jpe?g|webp|avif|svg|mp4|m4v|webm|mov|mkv|avi|pdf|html?|replay|save|toml)$|^xlogfile$/i;

function turnsOf(text: string): CastCall["turns"] {
  const [whole, from, dash, to] = /^\s*(\d{0,9})\s*(-|\u2013|\.\.)?\s*(\d{0,9})\s*$/.exec(text) ?? [];
  const turns = { from: Number(from), to: dash ? Number(to || Number.POSITIVE_INFINITY) : Number(from) };
  if (whole && (dash ? from || to : from && !to) && turns.from <= turns.to) return turns;
  throw wrongCall(
    `--turns is ${quoted(text)}. Give the first turn and the last, such as --turns 200-240, or 200- for the rest.`,
  );
}

function sizeOf(text: string): CastCall["size"] {
  const [columns = 0, rows = 0] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text)?.slice(1).map(Number) ?? [];
  if (columns >= LEAST_COLUMNS && rows >= LEAST_ROWS && columns <= LARGEST.columns && rows <= LARGEST.rows)
    return { columns, rows };
  throw wrongCall(
    `--size is ${quoted(text)}. Give columns and rows, from ${LEAST_COLUMNS}x${LEAST_ROWS} to ${LARGEST.columns}x${LARGEST.rows}.`,
  );
}

export function castCall({ given }: Flags): CastCall | undefined {
  const [path, turns, size] = [given.get("cast"), given.get("turns"), given.get("size")];
  if (path === undefined && (turns || size))
    throw wrongCall(`--${turns ? "turns" : "size"} is for a cast. Add --cast OUT.`);
  if (path === undefined) return undefined;
  if (OTHER_KINDS.test(basename(path)))
    throw wrongCall(
      `--cast writes only an asciicast, and ${quoted(basename(path))} names another kind of file. Give a name such as run.cast; asciinema plays that, and agg makes a GIF of it.`,
    );
  return { path, turns: turns ? turnsOf(turns) : undefined, size: sizeOf(size ?? `${LEAST_COLUMNS}x${LEAST_ROWS}`) };
}
