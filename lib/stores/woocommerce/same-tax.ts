import { z } from "zod";
import type { Api } from "./api";
import { listField, minorOf, textField } from "./fields";
import { destinationOf } from "./order";
import type { OrderRecord, Place } from "./order-record";
import { readList } from "./paging";
import { readSettings } from "./settings";

const MOST_PAGES = 10;

const rateSchema = z.object({
  country: textField,
  state: textField,
  postcodes: listField(z.string()),
  cities: listField(z.string()),
});
type Rate = z.infer<typeof rateSchema>;

function same(a: string, b: string): boolean {
  return a.toUpperCase() === b.toUpperCase();
}

function covers({ country, state }: Rate, place: Place): boolean {
  return (!country || same(country, place.country)) && (!state || same(state, place.state));
}

/** Lists of postcodes have wildcards and ranges. They are not read: any other postcode may be taxed otherwise. */
function mayTellApart(rate: Rate, from: Place, to: Place): boolean {
  if (covers(rate, from) !== covers(rate, to)) return true;
  const byPostcode = rate.postcodes.length > 0 && !same(from.postcode, to.postcode);
  return covers(rate, to) && (byPostcode || (rate.cities.length > 0 && !same(from.city, to.city)));
}

/**
 * Saving an address makes WooCommerce work out the tax again, and move the total even of a paid order. It has no way
 * to ask first, so this is true only where no rate could tell the two places apart.
 */
export async function isTaxedAlike(api: Api, order: OrderRecord, to: Place): Promise<boolean> {
  if ((await readSettings(api, "general")).calc_taxes !== "yes") return minorOf(order.currency, order.total_tax) === 0;
  const from = destinationOf(order);
  if ((["country", "state", "postcode", "city"] as const).every((field) => same(from[field], to[field]))) return true;
  const { tax_based_on } = await readSettings(api, "tax");
  if (tax_based_on === "billing" || tax_based_on === "base") return true;
  const { items, whole } = await readList(api, "taxes", {}, rateSchema, MOST_PAGES);
  return whole && !items.some((rate) => mayTellApart(rate, from, to));
}
