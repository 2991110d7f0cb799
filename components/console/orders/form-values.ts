import { fieldToMinor, formatMoney, toDecimal } from "@/lib/core/money";
import type { Tracking } from "@/lib/core/vocabulary/orders";

/** Undefined when it was left empty. */
export function textOf(values: FormData, name: string): string | undefined {
  return String(values.get(name) ?? "").trim() || undefined;
}

/** It throws what the dialog should show. */
export function amountOf(values: FormData, currency: string): number {
  const amountMinor = fieldToMinor(textOf(values, "amount") ?? "", currency);
  if (amountMinor) return amountMinor;
  throw new Error(`Enter an amount of at least ${formatMoney(1, currency)}, written as ${toDecimal(1250, currency)}.`);
}

export function trackingOf(carrier?: string, number?: string, url?: string): Tracking | undefined {
  return carrier || number || url ? { carrier, number, url } : undefined;
}
