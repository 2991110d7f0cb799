import type { ExchangeItem } from "@/lib/core/contracts/after-sale";
import { formatMoney } from "@/lib/core/money";

export function swapsInWords({ lines }: Pick<ExchangeItem, "lines">): string {
  return lines
    .map(({ quantity, from, to }) =>
      from === to ? `${quantity} × ${from}, replaced` : `${quantity} × ${from} → ${to}`,
    )
    .join("; ");
}

export function differenceInWords(differenceMinor: number, currency: string): string {
  if (differenceMinor === 0) return "No difference in price";
  const amount = formatMoney(Math.abs(differenceMinor), currency);
  return differenceMinor > 0 ? `The buyer pays ${amount} more` : `The buyer gets ${amount} back`;
}

/** The same choice wherever an exchange is approved. */
export const SEND_BACK = {
  label: "The goods must come back",
  hint: "The buyer gets your return instructions and address. Untick it to let them keep the goods.",
};
