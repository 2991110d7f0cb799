import type { AddressErrors } from "@/lib/core/addresses/check-address";
import type { AddressDraft } from "@/lib/core/vocabulary/address";
import type { FormField, Surface } from "@/lib/core/vocabulary/surfaces";
import { t } from "@/lib/features/checkout/messages";

function field(name: string, label: string, token: string, rest: Partial<FormField> = {}): FormField {
  return { name, label, type: "text", required: true, autocomplete: `shipping ${token}`, ...rest };
}

/** Whether a region or a postcode is needed depends on the country, so the server judges those two. */
const allFields = (): FormField[] => [
  field("name", t("field.name"), "name"),
  field("email", t("field.email"), "email", { type: "email" }),
  field("phone", t("field.phone"), "tel", { type: "tel", required: false }),
  field("country", t("field.country"), "country", { type: "country" }),
  field("line1", t("field.line1"), "address-line1"),
  field("line2", t("field.line2"), "address-line2", { required: false }),
  field("city", t("field.city"), "address-level2"),
  field("region", t("field.region"), "address-level1", { required: false }),
  field("postalCode", t("field.postalCode"), "postal-code", { required: false }),
];

export type FormContent = { address: AddressDraft; errors: AddressErrors };

/** For checkout, or with `orderNumber` for an order that was placed, whose email is not the buyer's to change. */
export function addressForm({ address, errors }: FormContent, orderNumber?: string): Surface {
  const fields = allFields().filter(({ name }) => !(orderNumber && name === "email"));
  const shown = (record: AddressDraft): Record<string, string> =>
    Object.fromEntries(Object.entries(record).filter(([key]) => fields.some(({ name }) => name === key)));
  return {
    kind: "form",
    name: orderNumber ? `order_address:${orderNumber}` : "address",
    title: orderNumber ? t("addressForm.titleForOrder", { orderNumber }) : t("addressForm.title"),
    fields,
    values: shown(address),
    errors: shown(errors),
    submitLabel: orderNumber ? t("addressForm.submitForOrder") : t("addressForm.submit"),
  };
}

/** Said in words too, for a channel that cannot mark a field. */
export function whatIsWrong(errors: AddressErrors): string {
  return t("address.incomplete", { faults: Object.values(errors).join(" ") });
}
