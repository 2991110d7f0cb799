import type { Order } from "@/lib/commerce/orders/order";
import { formatAddress } from "@/lib/core/addresses/format-address";
import { inEnglish } from "@/lib/core/languages/speech";
import type { BoundOrder, StoreChange } from "@/lib/core/vocabulary/store-changes";
import type { Ctx } from "@/lib/platform/context";
import { keyedHash } from "@/lib/platform/secrets";

type Fact = keyof BoundOrder;

const BINDS: Record<StoreChange["type"], Fact[]> = {
  cancel: ["status", "payment", "total", "items"],
  edit: ["status", "payment", "total", "items"],
  readdress: ["status", "address"],
  refund: ["status", "payment"],
  exchange: ["status"],
  return: [],
  withdraw_return: [],
};

function factsOf(
  ctx: Ctx,
  { status, paidMinor, refundedMinor, totalMinor, currency, lines, address }: Order,
): Record<Fact, string> {
  return {
    // Nothing is agreed on a parcel's being still on its way.
    status: status === "delivered" ? "shipped" : status,
    payment: `${paidMinor} ${refundedMinor}`,
    total: `${totalMinor} ${currency}`,
    items: lines.map(({ remoteId, quantity }) => `${remoteId}:${quantity}`).join(" "),
    address: address
      ? keyedHash(
          ctx,
          "bound-address",
          inEnglish(() => formatAddress(address)),
        )
      : "",
  };
}

export function bindOrder(ctx: Ctx, order: Order, { type }: StoreChange): BoundOrder {
  const facts = factsOf(ctx, order);
  return Object.fromEntries(BINDS[type].map((fact) => [fact, facts[fact]]));
}

export function changedSince(ctx: Ctx, order: Order, bound: BoundOrder): Fact[] {
  const facts = factsOf(ctx, order);
  return (Object.keys(bound) as Fact[]).filter((fact) => bound[fact] !== facts[fact]);
}

/** Whether somebody has done in the store what was asked. Money that a cancellation has left there is a matter of its own. */
export function isMet({ status, address }: Order, change: StoreChange): boolean {
  if (change.type === "cancel") return status === "cancelled";
  return change.type === "readdress" && address !== null && formatAddress(address) === formatAddress(change.address);
}
