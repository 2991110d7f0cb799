import { and, desc, eq, isNotNull, isNull } from "drizzle-orm";
import { draftPhotos, productDrafts } from "@/drizzle/schema/sellers";
import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import { t } from "@/lib/core/messages/refusals";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { Draft, DraftView } from "@/lib/core/vocabulary/drafts";
import { conversationOfAttachment } from "@/lib/journal/attachments/queries";
import type { Ctx } from "@/lib/platform/context";

const { id, name, title, priceMinor, options, stock, photoId, description } = productDrafts;
const DRAFT_COLUMNS = { draftId: id, name, title, priceMinor, options, stock, photoId, description };

export const IS_OPEN_DRAFT = isNull(productDrafts.productId);

/** The last edited first. */
export function listDrafts(ctx: Ctx, sellerId: string): Promise<Draft[]> {
  return ctx.db
    .select(DRAFT_COLUMNS)
    .from(productDrafts)
    .where(and(eq(productDrafts.sellerId, sellerId), IS_OPEN_DRAFT))
    .orderBy(desc(productDrafts.updatedAt), id);
}

export const NO_SUCH_DRAFT = refuse("not_found", "unknown_draft", () => t("refusal.unknown_draft"));

/** Refuses alike a draft that is published, discarded or somebody else's. */
export async function readDraft(ctx: Ctx, sellerId: string, draftId: string): Promise<Result<Draft, "unknown_draft">> {
  const [draft] = await ctx.db
    .select(DRAFT_COLUMNS)
    .from(productDrafts)
    .where(and(eq(id, draftId), eq(productDrafts.sellerId, sellerId), IS_OPEN_DRAFT));
  return draft ? ok(draft) : NO_SUCH_DRAFT;
}

export async function viewDraft(ctx: Ctx, draft: Draft, conversationId: string): Promise<DraftView> {
  const sentTo = draft.photoId ? await conversationOfAttachment(ctx, draft.photoId) : null;
  return { ...draft, currency: await readCurrency(ctx), photoIsHere: sentTo === conversationId };
}

/** A draft's photo becomes public only by being published. */
export async function readPublishedPhoto(ctx: Ctx, draftId: string): Promise<typeof draftPhotos.$inferSelect | null> {
  const [row] = await ctx.db
    .select({ photo: draftPhotos })
    .from(draftPhotos)
    .innerJoin(productDrafts, eq(id, draftPhotos.draftId))
    .where(and(eq(id, draftId), isNotNull(productDrafts.productId)));
  return row?.photo ?? null;
}
