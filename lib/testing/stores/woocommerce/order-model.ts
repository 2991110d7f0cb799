import type { Meta } from "./rest";
import type { Charge, Place, Priced } from "./totals";

/** `reduced` is how many of its units have been taken from stock. */
export type Line = Charge & {
  name: string;
  product_id: number;
  variation_id: number;
  quantity: number;
  reduced: number;
  meta_data: object[];
};

export type Refund = {
  id: number;
  date_created_gmt: string;
  amount: string;
  reason: string;
  refunded_payment: boolean;
  meta_data: Meta[];
  line_items: { quantity: number; meta_data: Meta[] }[];
};

export type Order = Omit<Priced, "line_items"> & {
  id: number;
  number: string;
  status: string;
  currency: string;
  payment_method: string;
  date_created_gmt: string;
  date_modified_gmt: string;
  date_paid_gmt: string | null;
  date_completed_gmt: string | null;
  line_items: Line[];
  coupon_lines: { code: string }[];
  refunds: Refund[];
  meta_data: Meta[];
};

export type LineFields = {
  id?: number;
  product_id?: number;
  variation_id?: number;
  quantity?: number;
  subtotal?: string;
  total?: string;
};

export type OrderFields = Partial<
  Pick<Order, "status" | "currency" | "payment_method" | "coupon_lines" | "meta_data">
> & {
  billing?: Place;
  shipping?: Place;
  line_items?: LineFields[];
  shipping_lines?: { total: string }[];
  fee_lines?: { total: string }[];
  set_paid?: boolean;
};

export type RefundFields = Partial<Pick<Refund, "reason" | "meta_data">> & {
  amount: string;
  line_items?: { id: number; quantity: number }[];
  api_refund?: boolean;
  api_restock?: boolean;
};

export const GATEWAYS = [
  { id: "bacs", method_supports: ["products"] },
  { id: "cod", method_supports: ["products"] },
  { id: "card", method_supports: ["products", "refunds"] },
];
