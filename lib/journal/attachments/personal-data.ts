import { inArray } from "drizzle-orm";
import { attachments } from "@/drizzle/schema/attachments";
import type { PersonalData } from "@/lib/platform/personal-data";

export const attachmentsPersonalData: PersonalData = {
  name: "photos",
  async export(ctx, { conversationIds }) {
    const rows = await ctx.db
      .select()
      .from(attachments)
      .where(inArray(attachments.conversationId, conversationIds))
      .orderBy(attachments.createdAt);
    return rows.map(({ bytes, ...photo }) => ({ ...photo, base64: bytes.toString("base64") }));
  },
  async eraseConversations(tx, conversationIds) {
    await tx.db.delete(attachments).where(inArray(attachments.conversationId, conversationIds));
  },
};
