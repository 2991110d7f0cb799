import { type Order, whyTooLate } from "@/lib/commerce/orders/order";
import { countryName } from "@/lib/core/addresses/countries";
import { t } from "@/lib/core/messages/refusals";
import { type Refusal, refuse } from "@/lib/core/result";
import type { ChangeRequest } from "./store";

export function notHere({ number }: Order): Refusal {
  return refuse("conflict", "not_here", t("refusal.not_here", { number }));
}

/** What stops a change in any store that carries it out. Shipping and tax were charged for the order's own country. */
export function whyNotNow(order: Order, request: ChangeRequest): Refusal | null {
  const { number, address } = order;
  const tooLate = request.type === "exchange" ? null : whyTooLate(order);
  if (tooLate || request.type !== "readdress" || !address || address.country === request.address.country)
    return tooLate;
  return refuse("conflict", "other_country", t("otherCountry", { number, country: countryName(address.country) }));
}
