import { orderNewsHandler } from "@/lib/commerce/orders/tell-buyer";
import type { MessageValues } from "@/lib/core/messages/catalog";
import { shopLabel } from "@/lib/core/messages/labels";
import { mailText as t } from "@/lib/core/messages/words";
import { shopSetting } from "@/lib/core/settings/shop";
import type { Signal } from "@/lib/core/vocabulary/signal";
import { speakingTo } from "@/lib/journal/speech";
import type { Tx } from "@/lib/platform/context";
import { sendMail } from "@/lib/platform/mail/send";
import { enqueue } from "@/lib/platform/outbox/enqueue";
import { readSetting } from "@/lib/platform/settings/read";
import type { Seller } from "./seller";

/** A conversation is locked before a seller or an order, so whoever holds one reaches it through the outbox. */
export async function signalLater(tx: Tx, conversationId: string | null, signal: Signal): Promise<void> {
  if (conversationId === null) return;
  const news = { conversationId, signal, key: tx.newId("news") };
  await enqueue(tx, orderNewsHandler.effect, news, { conversationId, lane: `news:${conversationId}` });
}

/** A mail says that there is news, in the language of their chat. The particulars stay behind the sign-in. */
export async function emailSeller(
  tx: Tx,
  { email, conversationId }: Pick<Seller, "email" | "conversationId">,
  news: "account" | "newOrder" | "orderEdited" | "orderCancelled" | "payout" | "verification",
  values: () => MessageValues,
): Promise<void> {
  if (email === null) return;
  const { name } = await readSetting(tx, shopSetting);
  await speakingTo(tx, conversationId, () =>
    sendMail(tx, {
      to: email,
      subject: t("subject", { shop: shopLabel(name), subject: t(`seller.${news}.subject`, values()) }),
      text: t("seller.body", { news: t(`seller.${news}.body`, values()), url: tx.env.PUBLIC_URL }),
    }),
  );
}
