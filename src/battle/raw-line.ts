/** A line of the simulator's protocol, such as `|-damage|p2a: wild|9/20|[from] psn`. */
export interface RawLine {
  kind: string;
  args: string[];
  /** What follows in brackets: `{ from: 'psn' }`. A tag with no value gives an empty string. */
  tags: Partial<Record<string, string>>;
}

/** Splits a line into its parts. */
export function parseLine(line: string): RawLine {
  const [, kind = '', ...parts] = line.split('|');
  const raw: RawLine = { kind, args: [], tags: {} };
  for (const part of parts) {
    const [, tag, value] = /^\[(\w+)\] ?(.*)$/.exec(part) ?? [];
    if (tag === undefined) raw.args.push(part);
    else raw.tags[tag] = value;
  }
  return raw;
}
