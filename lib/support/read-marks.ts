import { and, eq, lt, sql } from "drizzle-orm";
import { readMarks } from "@/drizzle/schema/support";
import { supportSetting } from "@/lib/core/settings/support";
import { type Ctx, later, type Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { readSetting } from "@/lib/platform/settings/read";

/** Starts the wait after which an unseen staff reply is emailed. Further replies join the same email. */
export async function awaitReading(tx: Tx, conversationId: string, position: number): Promise<void> {
  const { unreadEmailMinutes } = await readSetting(tx, supportSetting);
  await tx.db
    .insert(readMarks)
    .values({ conversationId, lastStaffReply: position, emailDueAt: later(tx.now(), unreadEmailMinutes * 60_000) })
    .onConflictDoUpdate({
      target: readMarks.conversationId,
      set: { lastStaffReply: position, emailDueAt: sql`coalesce(${readMarks.emailDueAt}, excluded.email_due_at)` },
    });
}

/** Only forwards, and never past the last staff reply, so a wild position cannot silence later ones. */
export async function markRead(ctx: Ctx, conversationId: string, position: number): Promise<void> {
  const reached = sql`least(${position}, ${readMarks.lastStaffReply})`;
  const moved = await ctx.db
    .update(readMarks)
    .set({
      read: reached,
      emailDueAt: sql`case when ${position} < ${readMarks.lastStaffReply} then ${readMarks.emailDueAt} end`,
    })
    .where(and(eq(readMarks.conversationId, conversationId), lt(readMarks.read, reached)))
    .returning({ read: readMarks.read });
  if (moved.length > 0) publish(ctx, "cases");
}
