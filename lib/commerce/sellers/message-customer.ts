import { and, eq } from "drizzle-orm";
import { sellerMessages } from "@/drizzle/schema/sellers";
import type { Order } from "@/lib/commerce/orders/order";
import { shopLabel } from "@/lib/core/messages/labels";
import { mailText as t } from "@/lib/core/messages/words";
import { shopSetting } from "@/lib/core/settings/shop";
import { speakingTo } from "@/lib/journal/speech";
import type { Ctx, Tx } from "@/lib/platform/context";
import { sendMail } from "@/lib/platform/mail/send";
import { readSetting } from "@/lib/platform/settings/read";
import { signalLater } from "./tell-seller";

export function countMessages(ctx: Ctx, sellerId: string, orderId: string): Promise<number> {
  return ctx.db.$count(sellerMessages, and(eq(sellerMessages.orderId, orderId), eq(sellerMessages.sellerId, sellerId)));
}

/** Goes to the order's chat and its email. Neither side learns the other's address. */
export async function messageCustomer(
  tx: Tx,
  seller: { id: string; name: string },
  order: Order,
  text: string,
): Promise<void> {
  const messageId = tx.newId("note");
  await tx.db
    .insert(sellerMessages)
    .values({ id: messageId, sellerId: seller.id, orderId: order.id, text, at: tx.now() });
  await signalLater(tx, order.conversationId, { type: "seller_wrote", messageId });
  const to = order.email;
  if (to === null) return;
  const { name } = await readSetting(tx, shopSetting);
  await speakingTo(tx, order.conversationId, () =>
    sendMail(tx, {
      to,
      subject: t("sellerWrote.subject", { shop: shopLabel(name), number: order.number }),
      text: t("sellerWrote.body", { seller: seller.name, number: order.number, text }),
      conversationId: order.conversationId,
      orderId: order.id,
    }),
  );
}
