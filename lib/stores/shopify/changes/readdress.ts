import { z } from "zod";
import { ok } from "@/lib/core/result";
import { wordsOf } from "@/lib/core/text";
import type { Address } from "@/lib/core/vocabulary/address";
import type { AdminApi } from "@/lib/stores/shopify/admin-api";
import { UPDATE_ORDER } from "@/lib/stores/shopify/mutations";
import { ORDER_COMPANY } from "@/lib/stores/shopify/queries";
import { gid } from "@/lib/stores/shopify/values";
import { type ChangeOf, type Writer, written } from "./writer";

const REGION_CODE = /^[A-Z]{2,3}$/;

const companySchema = z.object({
  order: z.object({ shippingAddress: z.object({ company: z.string().nullable() }).nullable() }),
});

/** Each field is named, so that none of the old address is left in the new. */
export function mailingAddressOf(address: Address): Record<string, string | null> {
  const names = address.name.trim().split(/\s+/);
  return {
    // Shopify needs a last name, and does without a first.
    firstName: names.slice(0, -1).join(" "),
    lastName: names.at(-1) ?? "",
    phone: address.phone ?? "",
    address1: address.line1,
    address2: address.line2 ?? "",
    city: address.city,
    provinceCode: address.region || null,
    zip: address.postalCode,
    countryCode: address.country,
  };
}

function isSameText(one = "", other = ""): boolean {
  const plain = (text: string): string => text.normalize().trim().replace(/\s+/g, " ").toLowerCase();
  return plain(one) === plain(other);
}

function isSamePostcode(one: Address, other: Address): boolean {
  return one.country === other.country && wordsOf(one.postalCode).join("") === wordsOf(other.postalCode).join("");
}

function isSamePhone(one = "", other = ""): boolean {
  const [a = "", b = ""] = [one, other].map((phone) => phone.replace(/\D/g, "").replace(/^0+/, ""));
  return a === "" || b === "" ? a === b : a.endsWith(b) || b.endsWith(a);
}

/** Shopify reformats postcodes and phone numbers, and keeps a region only if it is on its own list for the country. */
function isShown(shown: Address | null, wanted: Address): boolean {
  if (!shown) return false;
  const coded = REGION_CODE.test(shown.region) && REGION_CODE.test(wanted.region);
  return (
    (["name", "line1", "line2", "city"] as const).every((field) => isSameText(shown[field], wanted[field])) &&
    isSamePostcode(shown, wanted) &&
    isSamePhone(shown.phone, wanted.phone) &&
    (!coded || shown.region === wanted.region)
  );
}

export function readdressWriter(api: AdminApi): Writer<ChangeOf<"readdress">> {
  return {
    async change(order, { address }) {
      if (isShown(order.address, address)) return ok(null);
      const id = gid("Order", order.id);
      // Our addresses have no company. It is kept through a correction, and not through a move.
      const stays = order.address !== null && isSamePostcode(order.address, address);
      const company = stays
        ? (await api.query(ORDER_COMPANY, { id }, companySchema)).order.shippingAddress?.company
        : null;
      const shippingAddress = { ...mailingAddressOf(address), company: company ?? "" };
      return written(await api.mutate(UPDATE_ORDER, { input: { id, shippingAddress } }));
    },
    lookUp: async (order, { address }) => (isShown(order.address, address) ? "done" : "not_done"),
  };
}
