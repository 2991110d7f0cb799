import { inArray } from "drizzle-orm";
import { mail } from "@/drizzle/schema/mail";
import type { PersonalData } from "@/lib/platform/personal-data";

export const mailPersonalData: PersonalData = {
  name: "mail",
  /** Without the text, whose codes and links were meant only for whoever owns the address. */
  export: (ctx, { conversationIds }) =>
    ctx.db
      .select({ subject: mail.subject, status: mail.status, createdAt: mail.createdAt })
      .from(mail)
      .where(inArray(mail.conversationId, conversationIds)),
  async eraseConversations(tx, conversationIds) {
    await tx.db.delete(mail).where(inArray(mail.conversationId, conversationIds));
  },
  async eraseOrders(tx, orderIds) {
    await tx.db.delete(mail).where(inArray(mail.orderId, orderIds));
  },
};
