/** A row with no bound is there to explain the others. */
export type Row = { measure: string; value: number; unit?: string; atMost?: number; atLeast?: number };

const NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

export function isMet({ value, atMost = Infinity, atLeast = -Infinity }: Row): boolean {
  return value <= atMost && value >= atLeast;
}

export function formatRow(row: Row): string {
  const { measure, value, unit = "", atMost, atLeast } = row;
  const figure = `  ${measure.padEnd(58)} ${NUMBER.format(value).padStart(9)} ${unit.padEnd(3)}`;
  const bound = atMost ?? atLeast;
  if (bound === undefined) return figure.trimEnd();
  const target = `${atMost === undefined ? "≥" : "≤"} ${NUMBER.format(bound)}`;
  return `${figure} ${target.padEnd(9)} ${isMet(row) ? "met" : "MISSED"}`;
}

/** By nearest rank. NaN, which meets no target, when there are no values. */
export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}
