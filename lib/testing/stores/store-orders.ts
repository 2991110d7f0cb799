import { randomUUID } from "node:crypto";
import { vi } from "vitest";
import type { Order } from "@/lib/commerce/orders/order";
import { readOrder } from "@/lib/commerce/orders/queries/read-order";
import { TIMES } from "@/lib/core/limits";
import { present } from "@/lib/core/result";
import type { Address } from "@/lib/core/vocabulary/address";
import { ADDRESS, type TestBuyer, type Turn } from "@/lib/testing/buyer";
import { codeSentTo } from "@/lib/testing/mail";
import { press } from "@/lib/testing/orders";
import type { TestShop } from "@/lib/testing/shop";
import type { MadeProduct, Merchant, NewOrder } from "./merchant";

export type StoreOrder = {
  buyer: TestBuyer;
  /** Ours, and the store's. */
  id: string;
  remoteId: string;
  number: string;
  address: Address;
  read(): Promise<Order>;
};

export function someonesAddress(): Address {
  return { ...ADDRESS, email: `${randomUUID().slice(0, 8)}@example.com` };
}

/** Its SKUs are `${prefix}-S`, `-M` and `-L`, and the large one costs more. */
export function addShirt(merchant: Merchant, prefix = "SHIRT"): Promise<MadeProduct> {
  const variants = Object.entries({ S: 2000, M: 2000, L: 2500 }).map(([option, priceMinor]) => ({
    sku: `${prefix}-${option}`,
    option,
    priceMinor,
    stock: 200,
  }));
  return merchant.addProduct({ title: `Linen Shirt ${prefix}`, optionName: "Size", variants });
}

/** Asks for an order by its number, and proves the email with the code that comes. */
export async function proveAndTrack(
  shop: TestShop,
  buyer: TestBuyer,
  orderNumber: string,
  email: string,
): Promise<Turn> {
  await press(buyer, { type: "track_order", orderNumber, email });
  return buyer.say(await codeSentTo(shop.app, email));
}

/** An order that was placed at the store, and a buyer here who has opened it. */
export async function orderAtStore(
  shop: TestShop,
  merchant: Merchant,
  order: Omit<NewOrder, "address">,
): Promise<StoreOrder> {
  const address = someonesAddress();
  const { id: remoteId, number } = await merchant.placeOrder({ ...order, address });
  const buyer = await shop.buyer();
  // A real store's search takes a moment to know of a new order.
  await vi.waitFor(() => proveAndTrack(shop, buyer, number, address.email), { timeout: 60_000, interval: 2000 });
  const { id } = present((await shop.ops("GET", `/orders?q=${address.email}`)).items[0], "the copy");
  return {
    buyer,
    id,
    remoteId,
    number,
    address,
    read: async () => present(await readOrder(shop.app, id), "the order"),
  };
}

/** Lets the worker go on until the store has answered for each change to the order. */
export async function written(shop: TestShop, { read }: Pick<StoreOrder, "read">): Promise<void> {
  async function isWritten(): Promise<boolean> {
    await shop.settle();
    const open = (await read()).storeChanges.filter(({ status }) => status === "submitted");
    if (open.length > 0) shop.app.advance(TIMES.storeLookUpMs);
    return open.length === 0;
  }
  await vi.waitUntil(isWritten, { timeout: 60_000, interval: 200 });
  await shop.settle();
}
