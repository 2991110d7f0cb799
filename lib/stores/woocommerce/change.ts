import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import type { Address } from "@/lib/core/vocabulary/address";
import type { EditLine, StoreAmounts, StoreChange } from "@/lib/core/vocabulary/store-changes";
import type { Progress } from "@/lib/stores/connected/remote";
import { type Api, bodyOf } from "./api";
import { minorOf } from "./fields";
import { metaOf, ORDER_FIELDS, type OrderRecord, orderSchema, type Place, readRecord } from "./order-record";
import { planEdit } from "./plan-edit";
import { refundProgress, refundsOf, unitsRefunded } from "./refunds";
import { isTaxedAlike } from "./same-tax";
import { sendRefund } from "./send-refund";
import { shipmentOf } from "./shipment";

type ChangeOf<Type> = Extract<StoreChange, { type: Type }>;

/** A status that a plug-in adds, such as "packed", may mean that it is too late. */
const OPEN = ["pending", "on-hold", "processing", "failed"];

/** WooCommerce would cancel or rewrite an order in any state. */
function whyClosed(order: OrderRecord): Refusal | null {
  if (shipmentOf(order)) return refuse("conflict", "order_shipped", "The order has shipped.");
  return OPEN.includes(order.status)
    ? null
    : refuse("conflict", "order_closed", `The order's status in WooCommerce is "${order.status}".`);
}

/** The meta that is saved with a change, and so shows that it was made. */
function markOf(key: string): string {
  return `_throughline_${key}`;
}

/** Gives the order's total after it. */
async function save(api: Api, order: OrderRecord, fields: object): Promise<Result<number>> {
  const reply = await api.call("PUT", `orders/${order.id}`, ORDER_FIELDS, fields);
  if (reply.status === 400)
    return refuse("invalid", "store_refused", `WooCommerce refused the change (${reply.code}).`);
  return ok(minorOf(order.currency, bodyOf(reply, orderSchema).total));
}

/** Cancelling refunds nothing. The refund goes first, so that one which is refused leaves the order as it was. */
async function cancel(
  api: Api,
  order: OrderRecord,
  { refundMinor }: ChangeOf<"cancel">,
  key: string,
): Promise<Result<null>> {
  if (refundProgress(order, key) === "not_done") {
    const closed = whyClosed(order);
    if (closed) return closed;
    const earlier = refundsOf(order);
    const lines = order.line_items.map(({ id, quantity }) => ({
      lineId: String(id),
      quantity: quantity - unitsRefunded(earlier, id),
    }));
    const refunded =
      refundMinor > 0 ? await sendRefund(api, order, { amountMinor: refundMinor, lines }, key) : ok(null);
    if (!refunded.ok) return refunded;
  } else if (shipmentOf(order)) {
    return refuse(
      "conflict",
      "order_shipped",
      "The order was refunded, and then shipped before it could be cancelled.",
    );
  }
  const saved = await save(api, order, { status: "cancelled" });
  return saved.ok ? ok(null) : saved;
}

/** Every field, since one that is left out keeps its old value. */
function placeOf({ name, phone = "", line1, line2 = "", city, region, postalCode, country }: Address): Place {
  const [first_name = "", ...rest] = name.trim().split(/\s+/);
  return {
    ...{ first_name, last_name: rest.join(" "), company: "", phone },
    ...{ address_1: line1, address_2: line2, city, state: region, postcode: postalCode, country },
  };
}

async function readdress(
  api: Api,
  order: OrderRecord,
  { address }: ChangeOf<"readdress">,
  key: string,
): Promise<Result<null>> {
  const shipping = placeOf(address);
  if (!(await isTaxedAlike(api, order, shipping)))
    return refuse(
      "conflict",
      "tax_may_change",
      "The new address may be taxed otherwise, which would change the total. Change it in WooCommerce.",
    );
  const saved = await save(api, order, { shipping, meta_data: [{ key: markOf(key), value: "readdress" }] });
  return saved.ok ? ok(null) : saved;
}

async function edit(
  api: Api,
  order: OrderRecord,
  { lines, totalMinor }: ChangeOf<"edit">,
  key: string,
): Promise<Result<null>> {
  const plan = await planEdit(api, order, lines);
  if (!plan.ok) return plan;
  if (plan.value.amounts.totalMinor !== totalMinor)
    return refuse("conflict", "total_changed", "The order would no longer come to the total that the buyer agreed to.");
  const saved = await save(api, order, {
    line_items: plan.value.items,
    meta_data: [{ key: markOf(key), value: "edit" }],
  });
  if (!saved.ok) return saved;
  return saved.value === totalMinor ? ok(null) : EDITED_OTHERWISE;
}

const EDITED_OTHERWISE = refuse(
  "conflict",
  "edited_otherwise",
  "WooCommerce made the edit, but at another total than the buyer agreed to. Check the order there.",
);

function progressOf(order: OrderRecord, change: StoreChange, key: string): Progress {
  const marked = metaOf(order, markOf(key)) !== undefined;
  switch (change.type) {
    case "refund":
      return refundProgress(order, key);
    case "cancel": {
      const cancelled = order.status === "cancelled";
      if (change.refundMinor === 0) return cancelled ? "done" : "not_done";
      const refund = refundProgress(order, key);
      return refund === "done" && !cancelled ? "begun" : refund;
    }
    case "readdress":
      return marked ? "done" : "not_done";
    case "edit":
      if (!marked) return "not_done";
      // As `begun`, it goes on to `changeOrder`, which tells staff what the store made of it.
      return minorOf(order.currency, order.total) === change.totalMinor ? "done" : "begun";
    default:
      return "not_done";
  }
}

export async function lookUp(api: Api, orderId: string, change: StoreChange, key: string): Promise<Progress> {
  const order = await readRecord(api, orderId);
  return order ? progressOf(order, change, key) : "not_done";
}

/** WooCommerce has no idempotency keys, so this too looks before it writes. */
export async function changeOrder(api: Api, orderId: string, change: StoreChange, key: string): Promise<Result<null>> {
  const order = await readRecord(api, orderId);
  if (!order) return refuse("not_found", "order_gone", "The order is no longer in WooCommerce.");
  const progress = progressOf(order, change, key);
  if (progress === "done" || progress === "running") return ok(null);
  switch (change.type) {
    case "refund":
      return sendRefund(api, order, change, key);
    case "cancel":
      return cancel(api, order, change, key);
    case "readdress":
      return whyClosed(order) ?? readdress(api, order, change, key);
    case "edit":
      return progress === "begun" ? EDITED_OTHERWISE : (whyClosed(order) ?? edit(api, order, change, key));
    default:
      return refuse("conflict", "not_supported", "WooCommerce keeps no record of returns or exchanges.");
  }
}

export async function priceEdit(api: Api, orderId: string, lines: EditLine[]): Promise<StoreAmounts | null> {
  const order = await readRecord(api, orderId);
  const plan = order && (whyClosed(order) ?? (await planEdit(api, order, lines)));
  return plan?.ok ? plan.value.amounts : null;
}
