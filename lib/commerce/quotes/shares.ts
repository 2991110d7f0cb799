/** Half rounds up. In integers, because a price times a rate in millionths passes 2^53. */
export function roundedQuotient(numerator: bigint, denominator: bigint): number {
  return Number((2n * numerator + denominator) / (2n * denominator));
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** Splits an amount in proportion to weights. Each share comes out of what is left, so they add up exactly. */
export function shareOut(amountMinor: number, weights: readonly number[]): number[] {
  let leftMinor = amountMinor;
  let leftWeight = sum(weights);
  return weights.map((weight) => {
    const share = weight === 0 ? 0 : roundedQuotient(BigInt(leftMinor) * BigInt(weight), BigInt(leftWeight));
    leftMinor -= share;
    leftWeight -= weight;
    return share;
  });
}
