import { z } from "zod";
import { sum } from "@/lib/commerce/quotes/shares";
import { toDecimal } from "@/lib/core/money";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { StoreUnits } from "@/lib/core/vocabulary/store-changes";
import type { RemoteOrder } from "@/lib/stores/connected/remote";
import { StoreTrouble } from "@/lib/stores/connected/send";
import { type AdminApi, optional } from "@/lib/stores/shopify/admin-api";
import { noteOf } from "@/lib/stores/shopify/marks";
import { CLOSE_RETURN, CREATE_REFUND } from "@/lib/stores/shopify/mutations";
import { RESTOCK_LOCATIONS } from "@/lib/stores/shopify/queries";
import { gid, idSchema } from "@/lib/stores/shopify/values";
import { readPayments, refundAttemptSchema, shareRefund } from "./payments";
import { findReturn } from "./returns";
import { type ChangeOf, type Writer, written } from "./writer";

type Refund = ChangeOf<"refund">;
type RefundLine = { lineItemId: string; quantity: number; restockType: "CANCEL" | "NO_RESTOCK"; locationId?: string };

const locationsSchema = z.object({
  order: z.object({
    suggestedRefund: z
      .object({
        refundLineItems: z.array(
          z.object({ lineItem: z.object({ id: idSchema }), location: z.object({ id: z.string() }).nullable() }),
        ),
      })
      .nullable(),
  }),
});

function unshippedOf(order: RemoteOrder, { lineId, quantity }: StoreUnits): number {
  const line = order.lines.find(({ id }) => id === lineId);
  const refunded = order.refunds.flatMap(({ lines }) => lines).filter((each) => each.lineId === lineId);
  const goneUnits = sum([...(line?.shipments ?? []), ...refunded].map((each) => each.quantity));
  return Math.max(Math.min((line?.quantity ?? 0) - goneUnits, quantity), 0);
}

/** Whether goods that came back can be sold again is for staff to say, so only those that never left are restocked. */
async function refundLinesOf(api: AdminApi, order: RemoteOrder, { lines, returnKey }: Refund): Promise<RefundLine[]> {
  const unshipped = lines.map((line) => (returnKey === null ? unshippedOf(order, line) : 0));
  const toRestock = lines
    .map(({ lineId }, place) => ({
      lineItemId: gid("LineItem", lineId),
      quantity: unshipped[place],
      restockType: "CANCEL",
    }))
    .filter(({ quantity }) => quantity);
  const variables = { id: gid("Order", order.id), lines: toRestock };
  const suggested =
    toRestock.length > 0 ? await optional(api.query(RESTOCK_LOCATIONS, variables, locationsSchema)) : null;
  return lines.flatMap(({ lineId, quantity }, place) => {
    const lineItemId = gid("LineItem", lineId);
    const location = suggested?.order.suggestedRefund?.refundLineItems.find(
      ({ lineItem }) => lineItem.id === lineId,
    )?.location;
    const restocked = location ? (unshipped[place] ?? 0) : 0;
    const parts: RefundLine[] = [
      { lineItemId, quantity: restocked, restockType: "CANCEL", locationId: location?.id },
      { lineItemId, quantity: quantity - restocked, restockType: "NO_RESTOCK" },
    ];
    return parts.filter((part) => part.quantity > 0);
  });
}

const GATEWAY_FAILED = refuse(
  "conflict",
  "store_refused",
  "The payment gateway failed the refund, or a part of it. See the order's timeline in Shopify.",
);

/** Shopify keeps an idempotency key for a day. The note is there for good. */
async function refundOnce(api: AdminApi, order: RemoteOrder, refund: Refund, key: string): Promise<Result<null>> {
  const { payments, refunds } = await readPayments(api, order);
  const earlier = refunds.find((each) => each.key === key);
  if (earlier) return earlier.failed ? GATEWAY_FAILED : ok(null);
  const shares = shareRefund(payments, refund.amountMinor);
  if (!shares.ok) return shares;
  const orderId = gid("Order", order.id);
  const input = {
    ...{ orderId, currency: order.currency, note: noteOf(key), notify: true },
    refundLineItems: await refundLinesOf(api, order, refund),
    transactions: shares.value.map(({ parentId, gateway, amountMinor }) => ({
      ...{ orderId, parentId, gateway, kind: "REFUND" },
      amount: toDecimal(amountMinor, order.currency),
    })),
  };
  const made = await api.mutate(CREATE_REFUND, { input, key }, z.object({ refund: refundAttemptSchema }));
  // These refusals have no code, and mean that an earlier attempt got through.
  if (!made.ok && /idempoten|in progress|being processed/i.test(made.message))
    throw new StoreTrouble("down", "Shopify is still working on an earlier attempt at the refund.");
  return made.ok && made.value.refund.failed ? GATEWAY_FAILED : written(made);
}

export function refundWriter(api: AdminApi): Writer<Refund> {
  /** Returns that Shopify will not close. The money has moved all the same, so they are left to staff. */
  const leftOpen = new Set<string>();

  /** An exchange stays open for staff to process, which is what sends its items. */
  async function returnToClose(order: RemoteOrder, { returnKey }: Refund): Promise<string | null> {
    const found = returnKey === null ? null : await findReturn(api, order, returnKey);
    const opened = found?.ok ? found.value : null;
    return opened?.open && !opened.exchanges && !leftOpen.has(opened.id) ? opened.id : null;
  }

  return {
    async change(order, refund, key) {
      const made = await refundOnce(api, order, refund, key);
      const id = made.ok ? await returnToClose(order, refund) : null;
      if (id !== null && !(await api.mutate(CLOSE_RETURN, { id })).ok) leftOpen.add(id);
      return made;
    },
    async lookUp(order, refund, key) {
      const shown = order.refunds.find((each) => each.key === key);
      if (shown?.amountMinor === refund.amountMinor) return (await returnToClose(order, refund)) ? "begun" : "done";
      const earlier = (await readPayments(api, order)).refunds.find((each) => each.key === key);
      if (!earlier) return "not_done";
      // `change` then says that it failed.
      return earlier.failed ? "begun" : "running";
    },
  };
}
