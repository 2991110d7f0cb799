import { randomUUID } from "node:crypto";
import type { Order } from "@/lib/commerce/orders/order";
import { byStaff } from "@/lib/commerce/orders/order";
import { readOrder } from "@/lib/commerce/orders/queries/read-order";
import { recordPayment } from "@/lib/commerce/orders/record-payment";
import { deliverOrder, shipOrder } from "@/lib/commerce/orders/ship-order";
import { present } from "@/lib/core/result";
import type { Address } from "@/lib/core/vocabulary/address";
import type { Command } from "@/lib/core/vocabulary/command";
import type { ReturnReason } from "@/lib/core/vocabulary/returns";
import { ADDRESS, type Confirmation, type TestBuyer, type Turn } from "./buyer";
import { mustSucceed, type TestShop } from "./shop";

/** Sends a command as its button would. */
export function press(buyer: TestBuyer, command: Command): Promise<Turn> {
  return buyer.send({ choice: JSON.stringify(command) });
}

export function summaryIn(turn: Turn): Confirmation {
  return present(turn.surface("confirmation"), `a confirmation under "${turn.text}"`);
}

/** What the assistant has said since the buyer's last message was answered. */
export async function newsFor(shop: TestShop, buyer: TestBuyer): Promise<string> {
  await shop.settle();
  const since = buyer.last?.replies.at(-1)?.position ?? 0;
  return (await buyer.events())
    .filter(({ position, author }) => position > since && author === "assistant")
    .map(({ text }) => text)
    .join("\n");
}

export type Placed = { buyer: TestBuyer; id: string; number: string; address: Address; read(): Promise<Order> };
type Stage = "paid" | "shipped" | "delivered";

export async function advanceOrder({ app, admin }: TestShop, id: string, ...stages: Stage[]): Promise<void> {
  const by = byStaff(admin.staff);
  const payment = { eventId: randomUUID(), provider: "manual" } as const;
  if (stages.includes("paid")) mustSucceed(await recordPayment(app, id, payment, by));
  if (stages.includes("shipped")) mustSucceed(await shipOrder(app, id, {}, by));
  if (stages.includes("delivered")) mustSucceed(await deliverOrder(app, id, by));
}

/** A new buyer's order, placed in the chat under an email of its own and then taken through `stages`. */
export async function placedOrder(shop: TestShop, cart: Record<string, number>, ...stages: Stage[]): Promise<Placed> {
  const buyer = await shop.buyer(cart);
  const address = { ...ADDRESS, email: `${randomUUID().slice(0, 8)}@example.com` };
  await buyer.confirm(await buyer.checkOut(address));
  const { id, number } = present((await shop.list("orders", buyer))[0], "the order");
  await advanceOrder(shop, id, ...stages);
  await shop.settle();
  return { buyer, id, number, address, read: async () => present(await readOrder(shop.app, id), "the order") };
}

/** Asks for these quantities by SKU, as the button under an edit would. */
export async function askToEdit(shop: TestShop, { buyer }: Placed, wanted: Record<string, number>): Promise<Turn> {
  const lines = [];
  for (const [sku, quantity] of Object.entries(wanted))
    lines.push({ variantId: (await shop.variant(sku)).id, quantity });
  return press(buyer, { type: "edit_order", lines });
}

/** Asks for one of the first line's units to be exchanged for this SKU, or without one replaced. */
export async function askToExchange(
  shop: TestShop,
  order: Placed,
  sku?: string,
  reasonKind: ReturnReason = "misfit",
): Promise<Turn> {
  const lineId = present((await order.read()).lines[0], "a line").id;
  const variantId = sku && (await shop.variant(sku)).id;
  return press(order.buyer, { type: "exchange_item", swaps: [{ lineId, quantity: 1, variantId }], reasonKind });
}
