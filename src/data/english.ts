// Grammar that the tables' words and the screen's sentences share.

/** "1 turn", "2 turns" */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

/** "rats", "leeches", "thieves" */
export function plural(noun: string): string {
  return /(s|ch|sh|x)$/.test(noun) ? `${noun}es` : `${noun.replace(/f$/, "ve")}s`;
}

/** "a, b and c", without what is missing. */
export function listed(parts: readonly (string | false | 0 | undefined)[]): string {
  const all = parts.filter(Boolean);
  return all.length > 1 ? `${all.slice(0, -1).join(", ")} and ${all.at(-1)}` : all.join("");
}
