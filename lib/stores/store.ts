import type { BuyerAuthor, Order } from "@/lib/commerce/orders/order";
import type { Result } from "@/lib/core/result";
import type { Address } from "@/lib/core/vocabulary/address";
import type { StockLine } from "@/lib/core/vocabulary/catalog";
import type { ReturnReason, Swap } from "@/lib/core/vocabulary/returns";
import type { AtStore } from "@/lib/core/vocabulary/store-changes";
import type { Capability } from "@/lib/core/vocabulary/stores";
import type { Ctx } from "@/lib/platform/context";

/** What a buyer can ask of an order's store. Each is named for the capability that has it carried out. */
export type ChangeRequest =
  | { type: "cancel" }
  | { type: "readdress"; address: Address }
  /** `totalMinor` is the new total that the buyer has seen. */
  | { type: "edit"; lines: StockLine[]; totalMinor: number }
  | { type: "exchange"; lines: Swap[]; reason: string; reasonKind?: ReturnReason };

/** Where an order lives. Callers ask what it can do, never which one it is. */
export type Store = {
  can: ReadonlySet<Capability>;
  /** What is to be bound besides the order if `change` would take this, and otherwise why not, for the buyer. */
  terms(ctx: Ctx, order: Order, request: ChangeRequest): Promise<Result<AtStore>>;
  /**
   * Makes the change, submits it to the system that will, or files it as a request for staff. It calls nothing outside
   * the database, and returns the order after it.
   */
  change(ctx: Ctx, orderId: string, request: ChangeRequest, by: BuyerAuthor): Promise<Result<Order>>;
};
