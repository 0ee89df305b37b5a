/** One figure of the benchmark. */
export interface Measure {
  name: string;
  value: number;
  unit: string;
  /** The most that it should be. Absent for a figure that is only there to compare with. */
  target?: number;
}

/** The value that `share` (0 to 1) of the values are at or below. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? NaN;
}
