import { followAtStripe } from "@/lib/commerce/payments/stripe/follow-order";
import { bookEarnings, emailSellers } from "@/lib/commerce/sellers/ledger/follow-order";
import type { Tx } from "@/lib/platform/context";
import { emailBuyer } from "./email-buyer";
import type { OrderChange } from "./order";
import { followAtStore } from "./store-changes/follow-refunds";
import { tellBuyer } from "./tell-buyer";
import { tellSystem } from "./tell-system";

/**
 * What follows from every change to an order, in the same transaction and under the order's lock. A listener
 * writes its own rows or enqueues an effect. It never changes the order.
 */
export const ORDER_LISTENERS: readonly ((tx: Tx, change: OrderChange) => Promise<void>)[] = [
  followAtStripe,
  followAtStore,
  tellSystem,
  tellBuyer,
  emailBuyer,
  bookEarnings,
  emailSellers,
];
