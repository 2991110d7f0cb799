import { inArray } from "drizzle-orm";
import { importedSearches } from "@/drizzle/schema/operations";
import type { PersonalData } from "@/lib/platform/personal-data";

export const historyPersonalData: PersonalData = {
  name: "importedSearches",
  export: (ctx, { conversationIds }) =>
    ctx.db.select().from(importedSearches).where(inArray(importedSearches.conversationId, conversationIds)),
  async eraseConversations(tx, conversationIds) {
    await tx.db.delete(importedSearches).where(inArray(importedSearches.conversationId, conversationIds));
  },
};
