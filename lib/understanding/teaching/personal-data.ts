import { eq, inArray } from "drizzle-orm";
import { taughtExamples, unclearMessages } from "@/drizzle/schema/understanding";
import { publish } from "@/lib/platform/live/publish";
import type { PersonalData } from "@/lib/platform/personal-data";

/** A taught phrase was redacted and read by an administrator, so it outlives retention. It goes with its buyer. */
export const teachingPersonalData: PersonalData = {
  name: "taughtPhrases",
  export: (ctx, { buyerId }) =>
    ctx.db
      .select({ text: taughtExamples.text, intent: taughtExamples.intent })
      .from(taughtExamples)
      .where(eq(taughtExamples.buyerId, buyerId)),
  async eraseConversations(tx, conversationIds) {
    await tx.db.delete(unclearMessages).where(inArray(unclearMessages.conversationId, conversationIds));
  },
  async eraseBuyer(tx, buyerId) {
    await tx.db.delete(taughtExamples).where(eq(taughtExamples.buyerId, buyerId));
    publish(tx, "examples");
  },
};
