import { inArray, sql } from "drizzle-orm";
import { answerRatings } from "@/drizzle/schema/reports";
import { DONE } from "@/lib/core/contracts/contract";
import { errorsText as t } from "@/lib/core/messages/words";
import { ok, type Result, refuse } from "@/lib/core/result";
import { NO_SUCH_CONVERSATION } from "@/lib/journal/capture";
import { readConversation, readEventsBetween } from "@/lib/journal/queries";
import type { Ctx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import type { PersonalData } from "@/lib/platform/personal-data";

type Rating = { conversationId: string; buyerId: string; position: number; helpful: boolean | null };

/** A rating is no event: it gets no reply, keeps no session going, and can be changed or taken back. */
export async function rateAnswer(ctx: Ctx, rating: Rating): Promise<Result<typeof DONE>> {
  const { conversationId, buyerId, position, helpful } = rating;
  if ((await readConversation(ctx, conversationId))?.buyerId !== buyerId) return NO_SUCH_CONVERSATION;
  const [reply] = await readEventsBetween(ctx, conversationId, position, position);
  if (!reply?.replyTo || reply.body.erased) return refuse("not_found", "answer_not_found", t("answerNotFound"));
  await ctx.db
    .insert(answerRatings)
    .values({ conversationId, position: reply.replyTo, helpful, at: ctx.now() })
    .onConflictDoUpdate({
      target: [answerRatings.conversationId, answerRatings.position],
      set: { helpful, at: sql`excluded.at` },
    });
  publish(ctx, "conversations");
  return ok(DONE);
}

/** They hold no words, so they outlast erasure like all else that the reports count. */
export const ratingsPersonalData: PersonalData = {
  name: "answerRatings",
  export: (ctx, { conversationIds }) =>
    ctx.db.select().from(answerRatings).where(inArray(answerRatings.conversationId, conversationIds)),
};
