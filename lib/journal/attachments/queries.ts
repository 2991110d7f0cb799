import { and, eq, inArray, sql } from "drizzle-orm";
import { attachments } from "@/drizzle/schema/attachments";
import { events } from "@/drizzle/schema/journal";
import { errorsText as t } from "@/lib/core/messages/words";
import { refuse } from "@/lib/core/result";
import type { SurfaceOf } from "@/lib/core/vocabulary/surfaces";
import type { Ctx } from "@/lib/platform/context";

export type Attachment = typeof attachments.$inferSelect;

export const NO_SUCH_ATTACHMENT = refuse("not_found", "attachment_not_found", () => t("noPhoto"));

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

/** A named file of that conversation as a message shows it, without loading it. */
export async function describeFile(
  ctx: Ctx,
  { id, conversationId }: { id: string; conversationId: string },
): Promise<SurfaceOf<"file"> | null> {
  const { fileName, mediaType } = attachments;
  const [row] = await ctx.db
    .select({ fileName, mediaType, bytes: sql<number>`octet_length(${attachments.bytes})` })
    .from(attachments)
    .where(and(eq(attachments.id, id), eq(attachments.conversationId, conversationId)));
  if (!row?.fileName) return null;
  const type = row.mediaType.startsWith("image/") ? "photo" : "document";
  return { ...row, kind: "file", type, outcome: "kept", attachmentId: id, fileName: row.fileName };
}

export type SentPhoto = { id: string; conversationId: string; at: Date };

/** The photos sent in these conversations, oldest first. One that was uploaded and then taken back is not among them. */
export async function photosSentIn(ctx: Ctx, conversationIds: string[]): Promise<SentPhoto[]> {
  const { conversationId, body, position, at } = events;
  return ctx.db
    .select({ id: attachments.id, conversationId, at })
    .from(attachments)
    .innerJoin(
      events,
      and(
        eq(conversationId, attachments.conversationId),
        eq(sql`${body} #>> '{input,photo,attachmentId}'`, attachments.id),
      ),
    )
    .where(inArray(attachments.conversationId, conversationIds))
    .orderBy(position);
}
