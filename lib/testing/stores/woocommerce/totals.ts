import { sum } from "@/lib/commerce/quotes/shares";
import type { Site } from "./rest";

export type Place = Record<string, string>;
export type TaxRate = { id: number; country: string; state: string; rate: string };
export type Charge = {
  id: number;
  subtotal: number;
  total: number;
  subtotal_tax: number;
  total_tax: number;
  taxes: { id: number; total: number }[];
};

/** What `workOutTotals` reads and writes. */
export type Priced = {
  prices_include_tax: boolean;
  billing: Place;
  shipping: Place;
  line_items: Charge[];
  shipping_lines: Charge[];
  fee_lines: Charge[];
  tax_lines: { rate_id: number; compound: boolean; rate_percent: number }[];
  totals: Record<string, number>;
};

export function round(site: Site, amount: number, half: "up" | "down" = "up"): number {
  const scale = 10 ** Number(site.settings.general.price_num_decimals);
  const exact = Number((amount * scale).toFixed(4));
  return (half === "up" ? Math.round(exact) : Math.ceil(exact - 0.5)) / scale;
}

export function ratesAt(site: Site, rates: TaxRate[], place: Place): TaxRate[] {
  if (site.settings.general.calc_taxes !== "yes") return [];
  return rates.filter(
    ({ country, state }) => [place.country, ""].includes(country) && [place.state, ""].includes(state),
  );
}

/** From the lines' amounts, which are left as they are, and today's rates for the order's address. */
export function workOutTotals(site: Site, order: Priced, allRates: TaxRate[]): void {
  const rates = ratesAt(site, allRates, order.shipping.country ? order.shipping : order.billing);
  const taxesOn = (amount: number): Charge["taxes"] =>
    rates.map(({ id, rate }) => ({
      id,
      total: round(site, (amount * Number(rate)) / 100, order.prices_include_tax ? "down" : "up"),
    }));
  const charges = [...order.line_items, ...order.shipping_lines, ...order.fee_lines];
  for (const charge of charges) {
    charge.taxes = taxesOn(charge.total);
    charge.total_tax = sum(charge.taxes.map(({ total }) => total));
    charge.subtotal_tax = sum(taxesOn(charge.subtotal).map(({ total }) => total));
  }
  const of = (lines: Charge[], field: Exclude<keyof Charge, "taxes">): number =>
    sum(lines.map((line) => round(site, line[field])));
  order.tax_lines = rates.map(({ id, rate }) => ({ rate_id: id, compound: false, rate_percent: Number(rate) }));
  order.totals = {
    discount_total: of(order.line_items, "subtotal") - of(order.line_items, "total"),
    discount_tax: of(order.line_items, "subtotal_tax") - of(order.line_items, "total_tax"),
    shipping_total: of(order.shipping_lines, "total"),
    shipping_tax: of(order.shipping_lines, "total_tax"),
    total_tax: of(charges, "total_tax"),
    total: round(site, of(charges, "total") + of(charges, "total_tax")),
  };
}
