import { inArray } from "drizzle-orm";
import { stockWatches } from "@/drizzle/schema/stock-watches";
import type { PersonalData } from "@/lib/platform/personal-data";
import { readWatches } from "./queries";

export const stockWatchesPersonalData: PersonalData = {
  name: "stockAlerts",
  export: (ctx, { buyerId }) => readWatches(ctx, buyerId),
  async eraseConversations(tx, conversationIds) {
    await tx.db.delete(stockWatches).where(inArray(stockWatches.conversationId, conversationIds));
  },
};
