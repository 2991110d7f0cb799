import { eq } from "drizzle-orm";
import { refunds } from "@/drizzle/schema/orders";
import { cases } from "@/drizzle/schema/support";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { type Attachment, conversationOfAttachment, readAttachment } from "@/lib/journal/attachments/queries";
import type { Ctx } from "@/lib/platform/context";

async function reachedStaff(ctx: Ctx, conversationId: string): Promise<boolean> {
  const caseCount = await ctx.db.$count(cases, eq(cases.conversationId, conversationId));
  return caseCount > 0 || (await ctx.db.$count(refunds, eq(refunds.conversationId, conversationId))) > 0;
}

/** An administrator sees any photo; an agent, those of a conversation with a case or a refund request. */
export async function readPhotoAs(ctx: Ctx, staff: Staff, id: string): Promise<Attachment | null> {
  const conversationId = await conversationOfAttachment(ctx, id);
  if (conversationId === null) return null;
  const allowed = staff.role === "admin" || (await reachedStaff(ctx, conversationId));
  return allowed ? readAttachment(ctx, { id, conversationId }) : null;
}
