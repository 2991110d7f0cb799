import { z } from "zod";
import { ok, type Result, refuse } from "@/lib/core/result";
import { sentences } from "@/lib/core/text";
import { RETURN_REASON_LABELS, type ReturnReason } from "@/lib/core/vocabulary/returns";
import type { StoreUnits } from "@/lib/core/vocabulary/store-changes";
import type { RemoteOrder } from "@/lib/stores/connected/remote";
import { type AdminApi, Denied, optional } from "@/lib/stores/shopify/admin-api";
import { keyIn, noteOf } from "@/lib/stores/shopify/marks";
import { CANCEL_RETURN, CREATE_RETURN } from "@/lib/stores/shopify/mutations";
import { RETURN_REASON, RETURNABLE, RETURNS } from "@/lib/stores/shopify/queries";
import { gid, idSchema, nodesOf } from "@/lib/stores/shopify/values";
import { type ChangeOf, type Writer, written } from "./writer";

const OTHER_REASON = "other-reason";
/** Shopify tells too small from too big, and we do not. */
const REASON_HANDLES: Record<ReturnReason, string> = {
  faulty: "damaged-or-defective",
  wrong: "received-the-wrong-item",
  unwanted: "changed-my-mind",
  late: "arrived-late",
  misfit: OTHER_REASON,
};

const returnsSchema = z.object({
  order: z.object({
    returns: nodesOf(
      z.object({
        id: z.string(),
        status: z.string(),
        returnLineItems: nodesOf(z.object({ returnReasonNote: z.string().nullable() })),
        exchangeLineItems: nodesOf(z.unknown()),
      }),
    ),
  }),
});
const returnableSchema = z.object({
  returnableFulfillments: nodesOf(
    z.object({
      returnableFulfillmentLineItems: nodesOf(
        z.object({
          quantity: z.int(),
          fulfillmentLineItem: z.object({ id: z.string(), lineItem: z.object({ id: idSchema }) }),
        }),
      ),
    }),
  ),
});
const reasonSchema = z.object({ returnReasonDefinitions: nodesOf(z.object({ id: z.string() })) });

type Return = { id: string; open: boolean; exchanges: boolean };

/** The return that the change with this key opened. */
export async function findReturn(api: AdminApi, order: RemoteOrder, key: string): Promise<Result<Return | null>> {
  try {
    const { returns } = (await api.query(RETURNS, { id: gid("Order", order.id) }, returnsSchema)).order;
    const found = returns.find(({ returnLineItems }) => keyIn(returnLineItems[0]?.returnReasonNote ?? null) === key);
    return ok(
      found ? { id: found.id, open: found.status === "OPEN", exchanges: found.exchangeLineItems.length > 0 } : null,
    );
  } catch (error) {
    if (!(error instanceof Denied)) throw error;
    return refuse("forbidden", "store_permission_missing", new Denied("scope", "write_returns").message);
  }
}

/** Shopify returns the lines of a parcel, and one line of an order may have left in several. */
async function parcelLinesOf(
  api: AdminApi,
  order: RemoteOrder,
  lines: StoreUnits[],
): Promise<Result<Map<string, number>>> {
  const { returnableFulfillments } = await api.page(
    RETURNABLE,
    { id: gid("Order", order.id), first: 250 },
    returnableSchema,
  );
  const returnable = returnableFulfillments.flatMap((parcel) => parcel.returnableFulfillmentLineItems);
  const taken = new Map<string, number>();
  for (const { lineId, quantity } of lines) {
    let left = quantity;
    for (const { fulfillmentLineItem: item, quantity: most } of returnable) {
      const before = taken.get(item.id) ?? 0;
      const units = item.lineItem.id === lineId ? Math.min(most - before, left) : 0;
      if (units > 0) taken.set(item.id, before + units);
      left -= units;
    }
    if (left > 0)
      return refuse(
        "conflict",
        "store_refused",
        "In Shopify, some of these items have not shipped, or are already returned or refunded.",
      );
  }
  return ok(taken);
}

async function reasonIdOf(api: AdminApi, reason: ReturnReason | null): Promise<string | undefined> {
  const handle = reason ? REASON_HANDLES[reason] : OTHER_REASON;
  return (await optional(api.query(RETURN_REASON, { handle }, reasonSchema)))?.returnReasonDefinitions[0]?.id;
}

/** The items of an exchange are sent when staff process its return in Shopify. */
export function returnWriter(api: AdminApi): Writer<ChangeOf<"return" | "exchange">> {
  return {
    async change(order, change, key) {
      const earlier = await findReturn(api, order, key);
      if (!earlier.ok || earlier.value) return written(earlier);
      const parcelLines = await parcelLinesOf(api, order, change.lines);
      if (!parcelLines.ok) return parcelLines;
      const why = {
        returnReasonDefinitionId: await reasonIdOf(api, change.reason),
        returnReasonNote: sentences(change.reason && RETURN_REASON_LABELS[change.reason], noteOf(key)),
      };
      const input = {
        orderId: gid("Order", order.id),
        returnLineItems: [...parcelLines.value].map(([fulfillmentLineItemId, quantity]) => ({
          fulfillmentLineItemId,
          quantity,
          ...why,
        })),
        ...(change.type === "exchange" && {
          exchangeLineItems: change.lines.map(({ variantId, quantity }) => ({
            variantId: gid("ProductVariant", variantId),
            quantity,
          })),
        }),
      };
      return written(await api.mutate(CREATE_RETURN, { input }));
    },
    async lookUp(order, _, key) {
      const found = await findReturn(api, order, key);
      return found.ok && found.value ? "done" : "not_done";
    },
  };
}

export function withdrawalWriter(api: AdminApi): Writer<ChangeOf<"withdraw_return">> {
  return {
    async change(order, { returnKey }) {
      const found = await findReturn(api, order, returnKey);
      return written(found.ok && found.value?.open ? await api.mutate(CANCEL_RETURN, { id: found.value.id }) : found);
    },
    async lookUp(order, { returnKey }) {
      const found = await findReturn(api, order, returnKey);
      return found.ok && !found.value?.open ? "done" : "not_done";
    },
  };
}
