import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Changes with any of the game's source or the study's, so that old results are never taken for new ones. */
function digestOfSource(): string {
  const root = join(import.meta.dir, "../..");
  const paths = ["src/**/*.ts", "tests/bench/balance*.ts"].flatMap((glob) => [...new Bun.Glob(glob).scanSync(root)]);
  const texts = paths.sort().map((path) => readFileSync(join(root, path), "utf8"));
  return Bun.hash(texts.join("")).toString(16);
}

/** The results of a long study, each written as it comes, so that the study can be stopped and begun again. */
export class Ledger<Row extends { readonly key: string }> {
  private readonly rows = new Map<string, Row>();

  constructor(
    study: string,
    private readonly path: string = join(tmpdir(), `hollowdeep-${study}-${digestOfSource()}.jsonl`),
  ) {
    const text = existsSync(path) ? readFileSync(path, "utf8") : "";
    const whole = text.slice(0, text.lastIndexOf("\n") + 1);
    for (const row of whole
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line)))
      this.rows.set(row.key, row);
    // A line that was cut short would spoil the next.
    if (whole !== text) writeFileSync(path, whole);
    console.error(`Results go to ${path}, which has ${this.rows.size}.`);
  }

  get(key: string): Row | undefined {
    return this.rows.get(key);
  }

  add(row: Row): void {
    this.rows.set(row.key, row);
    appendFileSync(this.path, `${JSON.stringify(row)}\n`);
  }
}
