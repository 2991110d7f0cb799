import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { truncate } from "@/lib/core/text";
import { type Api, bodyOf } from "./api";
import {
  amountField,
  decimalField,
  fieldsOf,
  idField,
  listField,
  metaField,
  nameField,
  textField,
  timeField,
} from "./fields";
import { readList } from "./paging";

/** An order in the bin can still be read by its id, and a draft is a checkout that nobody finished. */
const NOT_ORDERS = ["trash", "checkout-draft", "auto-draft"];
/** Lines are stored finer than they are shown. */
const DECIMALS = { dp: 6 };

const part = nameField.transform((text) => truncate(text, LIMITS.formFieldCharacters));
const placeSchema = z.object({
  ...{ first_name: part, last_name: part, company: part, phone: part },
  ...{ address_1: part, address_2: part, city: part, state: part, postcode: part, country: part },
});
export type Place = z.infer<typeof placeSchema>;

const chargeSchema = z.object({
  id: idField,
  total: amountField,
  total_tax: amountField,
  /** By the id of each rate. */
  taxes: listField(z.object({ id: z.coerce.number(), total: amountField })),
});
export type Charge = z.infer<typeof chargeSchema>;

const lineSchema = chargeSchema.extend({
  name: nameField,
  parent_name: nameField,
  product_id: idField.catch(0),
  variation_id: idField.catch(0),
  /** Null once what was sold has been deleted. */
  sku: z.string().nullable().catch(""),
  quantity: z.number().transform(Math.ceil),
  tax_class: textField,
  subtotal: amountField,
  subtotal_tax: amountField,
  meta_data: listField(z.object({ key: z.string(), display_value: nameField })),
});
export type Line = z.infer<typeof lineSchema>;

export const orderSchema = z.object({
  id: idField,
  number: z.coerce.string(),
  status: z.string(),
  currency: z.string().regex(/^[A-Z]{3}$/),
  total: decimalField,
  ...{ total_tax: amountField, discount_total: amountField, discount_tax: amountField },
  ...{ shipping_total: amountField, shipping_tax: amountField },
  prices_include_tax: z.boolean().catch(false),
  date_created_gmt: timeField,
  date_modified_gmt: timeField.nullable().catch(null),
  date_paid_gmt: timeField.nullable().catch(null),
  date_completed_gmt: timeField.nullable().catch(null),
  billing: placeSchema.extend({ email: textField.transform((email) => email.trim().toLowerCase()) }),
  shipping: placeSchema,
  payment_method: textField,
  payment_url: z
    .url({ protocol: /^https?$/ })
    .nullable()
    .catch(null),
  needs_payment: z.boolean().catch(false),
  line_items: z.array(lineSchema),
  shipping_lines: listField(chargeSchema.extend({ method_title: nameField })),
  fee_lines: listField(chargeSchema),
  coupon_lines: listField(z.object({ code: nameField })),
  tax_lines: listField(z.object({ rate_id: z.coerce.number(), compound: z.boolean(), rate_percent: z.number() })),
  refunds: z.array(z.unknown()).catch([]),
  meta_data: metaField,
});

export const ORDER_FIELDS = { ...DECIMALS, _fields: fieldsOf(orderSchema) };

const refundSchema = z.object({
  id: idField,
  date_created_gmt: timeField,
  amount: decimalField,
  reason: textField,
  /** True once the gateway has paid it. */
  refunded_payment: z.boolean().catch(false),
  meta_data: metaField,
  line_items: listField(z.object({ quantity: z.number(), meta_data: metaField })),
});
export type RefundRecord = z.infer<typeof refundSchema>;

/** An order as WooCommerce has it. */
export type OrderRecord = Omit<z.infer<typeof orderSchema>, "refunds"> & { refunds: RefundRecord[] };

/** Null for what is not an order. The order's own list of refunds has no dates and no lines. */
export async function withRefunds(api: Api, order: z.infer<typeof orderSchema>): Promise<OrderRecord | null> {
  if (NOT_ORDERS.includes(order.status)) return null;
  if (order.refunds.length === 0) return { ...order, refunds: [] };
  const { items } = await readList(api, `orders/${order.id}/refunds`, DECIMALS, refundSchema, 10);
  return { ...order, refunds: items.sort((a, b) => a.id - b.id) };
}

export async function readRecord(api: Api, id: string): Promise<OrderRecord | null> {
  if (!/^\d{1,15}$/.test(id)) return null;
  const reply = await api.call("GET", `orders/${id}`, ORDER_FIELDS);
  // A 404 with another code is a route that has gone, as when WooCommerce is switched off for an update.
  if (reply.code === "woocommerce_rest_shop_order_invalid_id") return null;
  return withRefunds(api, bodyOf(reply, orderSchema));
}

export function metaOf({ meta_data }: Pick<OrderRecord, "meta_data">, key: string): unknown {
  return meta_data.find((each) => each.key === key)?.value;
}
