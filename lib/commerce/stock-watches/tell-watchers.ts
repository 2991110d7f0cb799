import { and, eq, exists, not, sql } from "drizzle-orm";
import { products, variants } from "@/drizzle/schema/catalog";
import { stockWatches } from "@/drizzle/schema/stock-watches";
import { readVariants } from "@/lib/commerce/catalog/queries/variants";
import { shopLabel } from "@/lib/core/messages/labels";
import { mailText as t } from "@/lib/core/messages/words";
import { shopSetting } from "@/lib/core/settings/shop";
import { postSignal } from "@/lib/journal/append";
import { lockConversation } from "@/lib/journal/conversations";
import { speakingTo } from "@/lib/journal/speech";
import type { Chore } from "@/lib/platform/chore";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { sendMail } from "@/lib/platform/mail/send";
import { readSetting } from "@/lib/platform/settings/read";

const BATCH = 200;

function isBack({ db }: Ctx): ReturnType<typeof exists> {
  const onSale = and(products.published, not(variants.retired), sql`${variants.stock} is distinct from 0`);
  return exists(
    db
      .select({ id: variants.id })
      .from(variants)
      .innerJoin(products, eq(products.id, variants.productId))
      .where(and(eq(variants.id, stockWatches.variantId), onSale)),
  );
}

async function tellWatcher(tx: Tx, { id, conversationId }: { id: string; conversationId: string }): Promise<void> {
  const conversation = await lockConversation(tx, conversationId);
  // Since the batch was read, it may have been told, stopped or moved, and the variant may have sold out.
  const [watch] = await tx.db
    .delete(stockWatches)
    .where(and(eq(stockWatches.id, id), eq(stockWatches.conversationId, conversationId), isBack(tx)))
    .returning();
  if (!watch || conversation?.closed !== false) return;
  const { variantId, email } = watch;
  await postSignal(tx, conversationId, { type: "back_in_stock", variantId }, id);
  const [variant] = await readVariants(tx, [variantId]);
  if (!email || !variant) return;
  const { name } = await readSetting(tx, shopSetting);
  await speakingTo(tx, conversationId, () =>
    sendMail(tx, {
      to: email,
      subject: t("backInStock.subject", { shop: shopLabel(name), title: variant.title }),
      text: t("backInStock.body", { title: variant.title, url: tx.env.PUBLIC_URL }),
      conversationId,
    }),
  );
}

async function tellWatchers(app: Ctx): Promise<void> {
  while (!app.stopping.aborted) {
    const due = await app.db
      .select()
      .from(stockWatches)
      .where(isBack(app))
      .orderBy(stockWatches.createdAt)
      .limit(BATCH);
    for (const watch of due) await transact(app, (tx) => tellWatcher(tx, watch));
    if (due.length < BATCH) return;
  }
}

/** It reads the stock itself, so nothing that gives stock back has to know of watches. */
export const stockWatchesChore: Chore = { name: "stock-watches", everyMs: 60_000, run: tellWatchers };
