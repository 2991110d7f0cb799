import { and, inArray, isNotNull } from "drizzle-orm";
import { orders } from "@/drizzle/schema/orders";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import type { Notice } from "@/lib/stores/connected/remote";
import { openCase } from "@/lib/support/open-case";
import { queueErasure } from "./erase";
import { findSubjects } from "./subjects";

type PrivacyNotice = Extract<Notice, { about: "export_customer" | "erase_customer" | "erase_shop" }>;

/** A customer's orders may carry another address than their account does. */
async function emailsOf(app: Ctx, notice: PrivacyNotice): Promise<string[]> {
  const isShop = notice.about === "erase_shop";
  const theirs = isShop ? isNotNull(orders.remoteChangedAt) : inArray(orders.remoteId, notice.orderIds);
  const rows = await app.db
    .selectDistinct({ email: orders.email })
    .from(orders)
    .where(and(theirs, isNotNull(orders.email)));
  return [
    ...new Set([isShop ? null : notice.email, ...rows.map(({ email }) => email)].flatMap((email) => email ?? [])),
  ];
}

/** A store's privacy webhook. Erasure needs nobody. An export is personal data in a file, so an administrator fetches it. */
export async function answerPrivacyNotice(app: Ctx, notice: PrivacyNotice): Promise<void> {
  for (const email of await emailsOf(app, notice))
    for (const { buyerId, erasure } of await findSubjects(app, email)) {
      if (erasure !== "none") continue;
      if (notice.about !== "export_customer") {
        await queueErasure(app, buyerId, "Asked for through the store");
        continue;
      }
      await transact(app, (tx) =>
        openCase(tx, {
          ...{ conversationId: null, buyerId, rule: "store_privacy", priority: "high" },
          title: "A customer has asked the store for their data",
          details: `An administrator can export it under Privacy, by searching for ${buyerId}. Send it to them within 30 days.`,
          // A store delivers a webhook again for some hours.
          dedupeKey: `export:${buyerId}:${tx.now().toISOString().slice(0, 10)}`,
        }),
      );
    }
}
