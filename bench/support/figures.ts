export function percentile(values: readonly number[], share: number): number {
  return (
    values.toSorted((one, other) => one - other)[Math.min(values.length - 1, Math.floor(values.length * share))] ??
    Number.NaN
  );
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export function print(what: string, figures: string, met?: boolean): void {
  console.log(`${what.padEnd(48)} ${figures}${met === undefined ? "" : met ? "  (target met)" : "  (TARGET MISSED)"}`);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
