import type { Address } from "@/lib/core/vocabulary/address";
import { countryName } from "./countries";

/** As on a parcel. */
export function addressLines({ name, line1, line2, city, region, postalCode, country }: Address): string[] {
  const place = [city, [region, postalCode].filter(Boolean).join(" ")].filter(Boolean).join(", ");
  return [name, line1, line2 ?? "", place, countryName(country)].filter(Boolean);
}

export function formatAddress(address: Address): string {
  return addressLines(address).join(", ");
}
