import { z } from "zod";
import { shareOut, sum } from "@/lib/commerce/quotes/shares";
import { toDecimal } from "@/lib/core/money";
import { ok, type Refusal, type Result, refuse } from "@/lib/core/result";
import type { StoreUnits } from "@/lib/core/vocabulary/store-changes";
import { type Api, bodyOf } from "./api";
import { idField, minorOf } from "./fields";
import { isPaid } from "./order";
import type { Charge, OrderRecord } from "./order-record";
import { labelsFor } from "./refunds";
import { shipmentOf } from "./shipment";

const gatewaySchema = z.object({ method_supports: z.array(z.string()) });

/** `part` is the fraction of the line, or of a shipping charge or fee, that is given back. */
type Portion = { charge: Charge; quantity: number; part: number };

function portionsOf(order: OrderRecord, units: StoreUnits[], amountMinor: number): Portion[] {
  const lines = order.line_items.flatMap((charge) => {
    const quantity = units.find(({ lineId }) => lineId === String(charge.id))?.quantity;
    return quantity ? { charge, quantity, part: quantity / charge.quantity } : [];
  });
  if (amountMinor < minorOf(order.currency, order.total)) return lines;
  return [
    ...lines,
    ...[...order.shipping_lines, ...order.fee_lines].map((charge) => ({ charge, quantity: 0, part: 1 })),
  ];
}

/** The store's tax reports count only what a refund's lines name. Together they come to no more than its amount. */
function itemsOf({ currency }: OrderRecord, portions: Portion[], amountMinor: number): object[] {
  const worth = portions.flatMap(({ charge, part }) =>
    [charge, ...charge.taxes].map(({ total }) => Math.max(0, Math.round(minorOf(currency, total) * part))),
  );
  const shares = shareOut(Math.min(amountMinor, sum(worth)), worth).values();
  const next = (): number => Number(toDecimal(shares.next().value ?? 0, currency));
  return portions.map(({ charge, quantity }) => ({
    id: charge.id,
    quantity,
    refund_total: next(),
    refund_tax: charge.taxes.map(({ id }) => ({ id, refund_total: next() })),
  }));
}

/** The store's own message is translated, and may quote the buyer, so the reason is worked out here. */
async function whyRefused(api: Api, { payment_method }: OrderRecord): Promise<Refusal> {
  // Trouble here must not turn a final refusal into an unknown outcome, which would be tried again.
  const reply = await api
    .call("GET", `payment_gateways/${encodeURIComponent(payment_method || "none")}`)
    .catch(() => null);
  if (!reply || gatewaySchema.safeParse(reply.json).data?.method_supports.includes("refunds"))
    return refuse(
      "conflict",
      "refund_refused",
      "The payment provider refused the refund. Look at the payment there before you refund it in WooCommerce.",
    );
  return refuse(
    "conflict",
    "refund_by_hand",
    "This order's payment method cannot send money back. Pay it back by hand, and record the refund in WooCommerce.",
  );
}

/** Always through the gateway: a refund that is only recorded would read as money that the buyer has had. */
export async function sendRefund(
  api: Api,
  order: OrderRecord,
  { amountMinor, lines }: { amountMinor: number; lines: StoreUnits[] },
  key: string,
): Promise<Result<null>> {
  const { currency } = order;
  if (!isPaid(order)) return refuse("conflict", "not_paid", "WooCommerce shows no payment for this order.");
  if (amountMinor > minorOf(currency, order.total) - minorOf(currency, ...order.refunds.map(({ amount }) => amount)))
    return refuse("conflict", "refund_too_large", "WooCommerce shows less than this left to refund.");
  const reply = await api.call(
    "POST",
    `orders/${order.id}/refunds`,
    {},
    {
      ...labelsFor(key),
      amount: toDecimal(amountMinor, currency),
      line_items: itemsOf(order, portionsOf(order, lines, amountMinor), amountMinor),
      api_refund: true,
      api_restock: shipmentOf(order) === null,
    },
  );
  // It comes with a 500, and is final all the same.
  if (reply.code === "woocommerce_rest_cannot_create_order_refund") return whyRefused(api, order);
  if (reply.status === 400)
    return refuse("invalid", "store_refused", `WooCommerce refused the refund (${reply.code}).`);
  bodyOf(reply, z.object({ id: idField }));
  return ok(null);
}
