import { z } from "zod";
import { sum } from "@/lib/commerce/quotes/shares";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { EditLine, StoreAmounts } from "@/lib/core/vocabulary/store-changes";
import type { RemoteOrder } from "@/lib/stores/connected/remote";
import type { AdminApi } from "@/lib/stores/shopify/admin-api";
import { noteOf } from "@/lib/stores/shopify/marks";
import { ADD_VARIANT, BEGIN_EDIT, COMMIT_EDIT, SET_QUANTITY } from "@/lib/stores/shopify/mutations";
import { gid, minorOf, moneySchema } from "@/lib/stores/shopify/values";
import { type ChangeOf, type Writer, written } from "./writer";

const stagedSchema = z.object({
  calculatedOrder: z.object({
    id: z.string(),
    totalPriceSet: moneySchema,
    taxLines: z.array(z.object({ priceSet: moneySchema })),
  }),
  calculatedLineItem: z.object({ originalUnitPriceSet: moneySchema }).optional(),
});
type Staged = z.infer<typeof stagedSchema>;

function stageLine(api: AdminApi, id: string, { lineId, variantId, quantity }: EditLine): Promise<Result<Staged>> {
  // A line has the same digits in an edit as on its order.
  return lineId === null
    ? api.mutate(ADD_VARIANT, { id, variantId: gid("ProductVariant", variantId ?? ""), quantity }, stagedSchema)
    : api.mutate(SET_QUANTITY, { id, lineId: gid("CalculatedLineItem", lineId), quantity }, stagedSchema);
}

/** Has Shopify price the edit in a draft. Until that is committed the order is untouched, so one can be left at any point. */
async function stage(
  api: AdminApi,
  order: RemoteOrder,
  lines: EditLine[],
): Promise<Result<StoreAmounts & { id: string }>> {
  const minor = (decimal: string): number => minorOf(decimal, order.currency);
  let staged = await api.mutate(BEGIN_EDIT, { id: gid("Order", order.id) }, stagedSchema);
  if (!staged.ok) return staged;
  const { id, totalPriceSet } = staged.value.calculatedOrder;
  if (minor(totalPriceSet) !== order.totalMinor)
    return refuse(
      "conflict",
      "store_refused",
      "The order has had items refunded, or has just changed. Edit it in Shopify.",
    );

  let addedMinor = 0;
  // Additions come first, so that a swap never leaves the draft empty.
  for (const line of lines.toSorted((a, b) => b.quantity - a.quantity)) {
    staged = await stageLine(api, id, line);
    if (!staged.ok) return staged;
    const price = staged.value.calculatedLineItem?.originalUnitPriceSet;
    if (price !== undefined && minor(price) !== line.unitMinor)
      return refuse(
        "conflict",
        "store_refused",
        "An item to add has another price in Shopify than the one that was shown.",
      );
    const before = order.lines.find((each) => each.id === line.lineId);
    addedMinor += (line.quantity - (before?.quantity ?? 0)) * (before ?? line).unitMinor;
  }

  const draft = staged.value.calculatedOrder;
  const totalMinor = minor(draft.totalPriceSet);
  const taxMinor = sum(draft.taxLines.map(({ priceSet }) => minor(priceSet)));
  // A draft has no total of its discounts. They are whatever else of the difference there is.
  const chargedMinor = addedMinor + (order.taxIncluded ? 0 : taxMinor - order.taxMinor);
  const discountMinor = Math.max(order.discountMinor + chargedMinor - (totalMinor - order.totalMinor), 0);
  return ok({ id, totalMinor, taxMinor, discountMinor, shippingMinor: order.shippingMinor });
}

export async function priceEdit(api: AdminApi, order: RemoteOrder, lines: EditLine[]): Promise<StoreAmounts | null> {
  const staged = await stage(api, order, lines);
  if (!staged.ok) return null;
  const { id: _, ...amounts } = staged.value;
  return amounts;
}

/** A commit is all or nothing. The total tells a line that was added from one like it that was there before. */
function isShown(order: RemoteOrder, { lines, totalMinor }: { lines: EditLine[]; totalMinor: number }): boolean {
  const others = order.lines.filter(({ id }) => !lines.some(({ lineId }) => lineId === id));
  return (
    order.totalMinor === totalMinor &&
    lines.every(({ lineId, variantId, quantity }) =>
      lineId === null
        ? others.some((line) => line.variantId === variantId && line.quantity === quantity)
        : (order.lines.find(({ id }) => id === lineId)?.quantity ?? 0) === quantity,
    )
  );
}

export function editWriter(api: AdminApi): Writer<ChangeOf<"edit">> {
  return {
    async change(order, edit, key) {
      if (isShown(order, edit)) return ok(null);
      const staged = await stage(api, order, edit.lines);
      if (!staged.ok) return staged;
      if (staged.value.totalMinor !== edit.totalMinor)
        return refuse(
          "conflict",
          "store_refused",
          "Shopify now gives the edited order another total than the one that was agreed.",
        );
      return written(await api.mutate(COMMIT_EDIT, { id: staged.value.id, note: noteOf(key) }));
    },
    lookUp: async (order, edit) => (isShown(order, edit) ? "done" : "not_done"),
  };
}
