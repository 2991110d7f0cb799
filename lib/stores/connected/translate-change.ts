import { readVariants } from "@/lib/commerce/catalog/queries/variants";
import { type Item, itemsAfter } from "@/lib/commerce/orders/edits/price-edit";
import { priceExchange } from "@/lib/commerce/orders/exchanges/price-exchange";
import type { Order, OrderLine } from "@/lib/commerce/orders/order";
import { formatMoney } from "@/lib/core/money";
import { ok, present, type Result } from "@/lib/core/result";
import type { EditLine, StoreChange } from "@/lib/core/vocabulary/store-changes";
import { remoteIdOf } from "@/lib/core/vocabulary/stores";
import type { Ctx } from "@/lib/platform/context";
import { notHere } from "@/lib/stores/rules";
import type { ChangeRequest } from "@/lib/stores/store";

/** `summary` is for staff. `movesMinor` is the money that it would move, either way. */
export type Translated = { change: StoreChange; summary: string; movesMinor: number };

function lineOf({ lines }: Order, lineId: string): OrderLine & { remoteId: string } {
  const line = present(
    lines.find(({ id }) => id === lineId),
    "the line",
  );
  return { ...line, remoteId: present(line.remoteId, "the store's id for a line") };
}

function changing(items: Item[]): Item[] {
  return items.filter(({ quantity, before }) => quantity !== before);
}

export function editLinesOf(order: Order, items: Item[], storeKey: string): EditLine[] {
  return changing(items).map(({ lineId, variantId, quantity, unitMinor }) => ({
    lineId: lineId && lineOf(order, lineId).remoteId,
    ...{ variantId: remoteIdOf(variantId, storeKey), quantity, unitMinor },
  }));
}

/** A store charges today's price for what it sends, and credits what was paid. Our difference is its own only where those agree. */
async function isPricedAsToday(ctx: Ctx, order: Order, swaps: { lineId: string }[]): Promise<boolean> {
  const lines = swaps.map(({ lineId }) => lineOf(order, lineId));
  const variants = await readVariants(
    ctx,
    lines.flatMap(({ variantId }) => variantId ?? []),
  );
  return (
    order.discountMinor === 0 &&
    lines.every((line) =>
      variants.some(({ variantId, priceMinor }) => variantId === line.variantId && priceMinor === line.unitMinor),
    )
  );
}

/** A buyer's request, by the store's own ids. */
export async function inStoreTerms(
  ctx: Ctx,
  order: Order,
  request: ChangeRequest,
  storeKey: string,
): Promise<Result<Translated>> {
  const money = (amountMinor: number): string => formatMoney(amountMinor, order.currency);
  switch (request.type) {
    case "cancel": {
      const refundMinor = order.paidMinor - order.refundedMinor;
      const summary = refundMinor > 0 ? `Cancel the order, and refund ${money(refundMinor)}` : "Cancel the order";
      return ok({ change: { type: "cancel", refundMinor }, summary, movesMinor: refundMinor });
    }
    case "readdress":
      return ok({
        change: { type: "readdress", address: request.address },
        summary: "Change the address",
        movesMinor: 0,
      });
    case "edit": {
      const { totalMinor } = request;
      const items = await itemsAfter(ctx, order, request.lines);
      if (!items.ok) return items;
      const words = changing(items.value).map(({ title, before, quantity }) => `${title}: ${before} → ${quantity}`);
      // What it leaves overpaid is a refund request of its own, and what it leaves owing the buyer pays at the store.
      return ok({
        change: { type: "edit", lines: editLinesOf(order, items.value, storeKey), totalMinor },
        summary: `Change its items, for a total of ${money(totalMinor)}. ${words.join("; ")}`,
        movesMinor: 0,
      });
    }
    case "exchange": {
      const priced = await priceExchange(ctx, order, request.lines);
      if (!priced.ok) return priced;
      const { lines, differenceMinor } = priced.value;
      if (!(await isPricedAsToday(ctx, order, lines))) return notHere(order);
      const swaps = lines.map(({ lineId, quantity, variantId }) => ({
        ...{ quantity, lineId: lineOf(order, lineId).remoteId, outOf: lineOf(order, lineId).quantity },
        variantId: present(remoteIdOf(variantId, storeKey), "the store's id for a variant"),
      }));
      const words = lines.map(
        ({ lineId, quantity, title }) => `${quantity} × ${lineOf(order, lineId).title} for ${title}`,
      );
      const difference =
        differenceMinor === 0 ? "" : `. Settle the difference of ${money(differenceMinor)} in the store`;
      return ok({
        change: { type: "exchange", lines: swaps, reason: request.reasonKind ?? null },
        summary: `Exchange ${words.join("; ")}${difference}`,
        movesMinor: Math.abs(differenceMinor),
      });
    }
  }
}
