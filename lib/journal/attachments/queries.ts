import { and, eq } from "drizzle-orm";
import { attachments } from "@/drizzle/schema/attachments";
import { refuse } from "@/lib/core/result";
import type { Ctx } from "@/lib/platform/context";

export type Attachment = typeof attachments.$inferSelect;

export const NO_SUCH_ATTACHMENT = refuse("not_found", "attachment_not_found", "There is no such photo.");

/** Null unless it belongs to that conversation: an id alone opens nothing. */
export async function readAttachment(
  ctx: Ctx,
  { id, conversationId }: { id: string; conversationId: string },
): Promise<Attachment | null> {
  const [row] = await ctx.db
    .select()
    .from(attachments)
    .where(and(eq(attachments.id, id), eq(attachments.conversationId, conversationId)));
  return row ?? null;
}

/** Without loading the photo. */
export async function conversationOfAttachment(ctx: Ctx, id: string): Promise<string | null> {
  const [row] = await ctx.db
    .select({ conversationId: attachments.conversationId })
    .from(attachments)
    .where(eq(attachments.id, id));
  return row?.conversationId ?? null;
}
