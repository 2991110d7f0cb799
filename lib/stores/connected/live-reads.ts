import { setTimeout } from "node:timers/promises";
import { itemsAfter } from "@/lib/commerce/orders/edits/price-edit";
import type { Order, OrderRow } from "@/lib/commerce/orders/order";
import { FOR_STAFF } from "@/lib/core/languages/speech";
import { TIMES } from "@/lib/core/limits";
import { t } from "@/lib/core/messages/refusals";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { Connection } from "@/lib/core/settings/store";
import type { StockLine } from "@/lib/core/vocabulary/catalog";
import type { StoreAmounts } from "@/lib/core/vocabulary/store-changes";
import { remoteIdOf } from "@/lib/core/vocabulary/stores";
import type { Ctx } from "@/lib/platform/context";
import { speaking } from "@/lib/platform/languages/speaking";
import { checkoutTag } from "./checkout-tag";
import { readConnection, withRemote } from "./connection";
import { copyOurs } from "./orders";
import type { Remote } from "./remote";
import { StoreTrouble } from "./send";
import { editLinesOf } from "./translate-change";

const AWAY = refuse("unavailable", "store_away", () => t("refusal.store_away"));
const GONE = refuse("not_found", "order_gone", () => t("refusal.order_gone"));

/**
 * What a turn or a page asks of the connected store. None of it changes anything there, and it writes here only the
 * copies of what it has read, outside the turn. So a tool may use it, but never under a lock.
 */
export class LiveReads {
  constructor(private readonly root: () => Ctx) {}

  /** Work that outlasts the wait goes on, so its copy is there for the next try. */
  private async ask<T>(
    work: (app: Ctx, connection: Connection, remote: Remote) => Promise<Result<T>>,
  ): Promise<Result<T>> {
    const app = this.root();
    const connection = await readConnection(app);
    if (!connection) return AWAY;
    // What it copies is stored for any reader.
    const asking = speaking(FOR_STAFF, () =>
      withRemote(app, connection, (remote) => work(app, connection, remote)),
    ).catch((error: unknown) => (error instanceof StoreTrouble ? AWAY : Promise.reject(error)));
    app.background("a read of the store", () => asking);
    return Promise.race([asking, setTimeout(TIMES.storeReadMs, AWAY, { ref: false })]);
  }

  /** The orders of these emails, or only the one with this number. With no `emails`, it may be anyone's. */
  findOrders({ emails, number }: { emails?: string[]; number?: string }): Promise<Result<null>> {
    return this.ask(async (app, connection, remote) => {
      const readAt = app.now();
      const found = number
        ? await remote.ordersNumbered(number)
        : (await Promise.all((emails ?? []).map((email) => remote.ordersOf(email)))).flat();
      await copyOurs(app, connection, found, readAt, ({ email }) => emails?.includes(email ?? "") ?? true);
      return ok(null);
    });
  }

  /** Any order that is no copy, or a fresh one, is left as it is. */
  async refresh(
    { remoteId, updatedAt }: Pick<OrderRow, "remoteId" | "updatedAt">,
    freshMs: number = TIMES.storeCopyFreshMs,
  ): Promise<Result<null>> {
    if (!remoteId || this.root().now().getTime() - updatedAt.getTime() < freshMs) return ok(null);
    return this.ask(async (app, connection, remote) => {
      const [readAt, order] = [app.now(), await remote.readOrder(remoteId)];
      if (!order) return GONE;
      await copyOurs(app, connection, [order], readAt);
      return ok(null);
    });
  }

  /** Null where the store cannot say exactly, or cannot make this edit. */
  priceEdit(order: Order, wanted: StockLine[]): Promise<Result<StoreAmounts | null>> {
    return this.ask(async (app, { key }, remote) => {
      const items = await itemsAfter(app, order, wanted);
      if (!items.ok) return items;
      const live = order.remoteId ? await remote.readOrder(order.remoteId) : null;
      return ok(live && (await remote.priceEdit(live, editLinesOf(order, items.value, key))));
    });
  }

  checkoutLink(
    conversationId: string,
    cart: StockLine[],
    discountCode: string | null,
  ): Promise<Result<{ url: string }>> {
    return this.ask(async (app, { key, access }, remote) => {
      // The cart was priced from a mirror that can no longer be kept true.
      if (access === "revoked") return AWAY;
      const lines = cart.flatMap(({ variantId: ours, quantity }) => {
        const variantId = remoteIdOf(ours, key);
        return variantId ? { variantId, quantity } : [];
      });
      return ok({ url: await remote.checkoutLink({ lines, discountCode, tag: checkoutTag(app, conversationId) }) });
    });
  }
}
