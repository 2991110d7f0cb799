import { eq } from "drizzle-orm";
import { orderLines } from "@/drizzle/schema/orders";
import { readVariants } from "@/lib/commerce/catalog/queries/variants";
import { lockVariants, returnStock, takeStock } from "@/lib/commerce/catalog/stock";
import { updateLine, updateOrder, withOrder } from "@/lib/commerce/orders/change-order";
import type { Author, Order } from "@/lib/commerce/orders/order";
import { newLine } from "@/lib/commerce/orders/place-order";
import { balanceAfter, rebalance } from "@/lib/commerce/orders/rebalance";
import { lockSeller } from "@/lib/commerce/sellers/seller";
import type { priceEditContract } from "@/lib/core/contracts/after-sale";
import type { ResponseOf } from "@/lib/core/contracts/contract";
import { formatMoney } from "@/lib/core/money";
import { ok, present, type Result, refuse } from "@/lib/core/result";
import type { StockLine } from "@/lib/core/vocabulary/catalog";
import { amountRows } from "@/lib/core/vocabulary/quotes";
import type { Ctx, Tx } from "@/lib/platform/context";
import { changesOf, type PricedEdit, priceEdit } from "./price-edit";

/** After the order's lock: its sellers and those of these variants, and then all the variants, each in the order of ids. */
export async function lockGoods(tx: Tx, { lines }: Order, variantIds: string[]): Promise<void> {
  const all = [...lines, ...(await readVariants(tx, variantIds))];
  for (const id of [...new Set(all.flatMap(({ sellerId }) => sellerId ?? []))].sort()) await lockSeller(tx, id);
  await lockVariants(
    tx,
    all.flatMap(({ variantId }) => variantId ?? []),
  );
}

/** What the buyer would then owe, or get back. */
export function balanceAfterEdit(order: Order, { totalMinor }: PricedEdit): ReturnType<typeof balanceAfter> {
  return balanceAfter(order, { ...order, totalMinor });
}

export async function previewEdit(
  ctx: Ctx,
  order: Order,
  wanted: StockLine[],
): Promise<Result<ResponseOf<typeof priceEditContract>>> {
  const priced = await priceEdit(ctx, order, wanted);
  if (!priced.ok) return priced;
  const { lines, totalMinor, lostCode } = priced.value;
  return ok({
    ...balanceAfterEdit(order, priced.value),
    lines: lines.map(({ title, before, quantity, unitMinor }) => ({ title, before, quantity, unitMinor })),
    amounts: amountRows(priced.value).map(({ label, amountMinor }) => ({ label, amountMinor })),
    totalMinor,
    lostCode: lostCode?.code ?? null,
  });
}

async function writeLines(tx: Tx, order: Order, lines: PricedEdit["lines"]): Promise<void> {
  const takesStock = order.status !== "needs_review";
  let position = Math.max(...order.lines.map((line) => line.position));
  for (const { lineId, before: _, ...line } of lines) {
    const { quantity, discountMinor, taxMinor, totalMinor } = line;
    const old = order.lines.find(({ id }) => id === lineId);
    const takenQuantity = takesStock ? quantity : 0;
    if (!old)
      await tx.db.insert(orderLines).values(newLine(tx, line, { orderId: order.id, position: ++position }, takesStock));
    else if (quantity === 0) await tx.db.delete(orderLines).where(eq(orderLines.id, old.id));
    else await updateLine(tx, old, { quantity, takenQuantity, discountMinor, taxMinor, totalMinor });
  }
  if (!takesStock) return;
  const moved = (sign: number): StockLine[] =>
    lines.flatMap(({ variantId, quantity, before }) =>
      sign * (quantity - before) > 0 ? { variantId, quantity: Math.abs(quantity - before) } : [],
    );
  await returnStock(tx, moved(-1));
  present((await takeStock(tx, moved(1))).ok || null, "the stock that was priced under its lock");
}

/** `lines` are the quantities wanted of the variants that change. `totalMinor` is the new total that the caller has seen. */
export type Edit = { lines: StockLine[]; note?: string; totalMinor?: number };

/** Changes the lines of an order that has not shipped. Quantities are absolute, so a repeat is refused as no change. */
export function editOrder(
  ctx: Ctx,
  orderId: string,
  { lines: wanted, note, totalMinor }: Edit,
  by: Author,
): Promise<Result<Order>> {
  return withOrder(ctx, orderId, async (tx, order) => {
    await lockGoods(
      tx,
      order,
      wanted.map(({ variantId }) => variantId),
    );
    const priced = await priceEdit(tx, order, wanted);
    if (!priced.ok) return priced;
    const { lines, lostCode: _, ...amounts } = priced.value;
    if (amounts.totalMinor !== (totalMinor ?? amounts.totalMinor))
      return refuse(
        "conflict",
        "total_changed",
        `The order or a price has changed. It would now come to ${formatMoney(amounts.totalMinor, order.currency)}.`,
      );
    await writeLines(tx, order, lines);
    await updateOrder(tx, order, amounts);
    const detail = {
      changes: changesOf(priced.value),
      amountMinor: amounts.totalMinor,
      previousTotalMinor: order.totalMinor,
      note,
    };
    return ok(await rebalance(tx, order, { kind: "edited", by, detail }));
  });
}
