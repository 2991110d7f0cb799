import { inArray, isNotNull, type SQL } from "drizzle-orm";
import { orders } from "@/drizzle/schema/orders";
import { adoptForErasure } from "@/lib/commerce/orders/personal-data";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import type { Notice } from "@/lib/stores/connected/remote";
import { type CaseRequest, openCase } from "@/lib/support/open-case";
import { queueErasure } from "./erase";
import { findSubjects } from "./subjects";

type PrivacyNotice = Extract<Notice, { about: "export_customer" | "erase_customer" | "erase_shop" }>;

/** A customer's orders may carry another address than their account does, or none. */
async function holdersOf(
  app: Ctx,
  theirs: SQL,
  given: string | null,
): Promise<{ buyerIds: string[]; unnamedOrderIds: string[] }> {
  const rows = await app.db
    .select({ id: orders.id, email: orders.email, buyerId: orders.buyerId })
    .from(orders)
    .where(theirs);
  const buyerIds = new Set<string>();
  for (const email of new Set([given, ...rows.map((row) => row.email)]))
    for (const { buyerId, erasure } of email ? await findSubjects(app, email) : [])
      if (erasure === "none") buyerIds.add(buyerId);
  return {
    buyerIds: [...buyerIds],
    unnamedOrderIds: rows.flatMap(({ id, email, buyerId }) => (email || buyerId ? [] : id)),
  };
}

function askForExport(
  app: Ctx,
  id: string,
  request: Pick<CaseRequest, "buyerId" | "concerns" | "details">,
): Promise<unknown> {
  return transact(app, (tx) =>
    openCase(tx, {
      ...{ ...request, conversationId: null, rule: "store_privacy", priority: "high" },
      title: "A customer has asked the store for their data, and must have it within 30 days",
      // A store delivers a webhook again for some hours.
      dedupeKey: `export:${id}:${tx.now().toISOString().slice(0, 10)}`,
    }),
  );
}

/** A store's privacy webhook. Erasure needs nobody. An export is personal data in a file, so an administrator fetches it. */
export async function answerPrivacyNotice(app: Ctx, notice: PrivacyNotice): Promise<void> {
  const isShop = notice.about === "erase_shop";
  const theirs = isShop ? isNotNull(orders.remoteId) : inArray(orders.remoteId, notice.orderIds);
  const { buyerIds, unnamedOrderIds } = await holdersOf(app, theirs, isShop ? null : notice.email);
  if (notice.about === "export_customer") {
    for (const buyerId of buyerIds)
      await askForExport(app, buyerId, {
        buyerId,
        details: `An administrator can export it under Privacy, by searching for ${buyerId}.`,
      });
    for (const id of unnamedOrderIds)
      await askForExport(app, id, {
        concerns: { type: "order", id },
        details: "All that is held of them is on this order's page.",
      });
    return;
  }
  const reason = "Asked for through the store";
  for (const buyerId of buyerIds) await queueErasure(app, buyerId, reason);
  await transact(app, async (tx) => {
    const buyerId = await adoptForErasure(tx, theirs);
    if (buyerId) await queueErasure(tx, buyerId, reason);
  });
}
