import { and, desc, eq } from "drizzle-orm";
import { mail } from "@/drizzle/schema/mail";
import type { Page, QueryOf } from "@/lib/core/contracts/contract";
import type { listMailContract, MailItem } from "@/lib/core/contracts/mail";
import type { Ctx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";

export async function listMail(
  ctx: Ctx,
  { to, cursor, limit }: QueryOf<typeof listMailContract>,
): Promise<Page<MailItem>> {
  const rows = await ctx.db
    .select()
    .from(mail)
    .where(
      and(to ? eq(mail.to, to) : undefined, pastCursor(cursor, "desc", [mail.createdAt, "time"], [mail.id, "text"])),
    )
    .orderBy(desc(mail.createdAt), desc(mail.id))
    .limit(limit + 1);
  const items = rows.map(({ conversationId, orderId, createdAt, ...row }) => ({
    ...row,
    createdAt: createdAt.toISOString(),
  }));
  return toPage(items, limit, ({ createdAt, id }) => [createdAt, id]);
}
