import { eq } from "drizzle-orm";
import { draftPhotos, productDrafts } from "@/drizzle/schema/sellers";
import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import { listDrafts, readDraft } from "@/lib/commerce/sellers/queries/drafts";
import { withSeller } from "@/lib/commerce/sellers/seller";
import type { PhotoType } from "@/lib/core/contracts/attachments";
import { LIMITS } from "@/lib/core/limits";
import { t } from "@/lib/core/messages/refusals";
import { ok, type Result, refuse } from "@/lib/core/result";
import { type Draft, type DraftEdits, type DraftField, draftFieldSchema } from "@/lib/core/vocabulary/drafts";
import { photoTypeOf } from "@/lib/journal/attachments/media-type";
import { readAttachment } from "@/lib/journal/attachments/queries";
import type { Ctx, Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { FIELD_READERS } from "./read-edits";

export const TOO_MANY_DRAFTS = refuse("too_large", "too_many_drafts", () =>
  t("refusal.too_many_drafts", { openDrafts: LIMITS.openDrafts }),
);

export async function lockDraft(tx: Tx, draftId: string): Promise<void> {
  await tx.db
    .select({ id: productDrafts.id })
    .from(productDrafts)
    .where(eq(productDrafts.id, draftId))
    .for("no key update");
}

export type NewDraft = Pick<Draft, "draftId" | "name">;

export function startDraft(tx: Tx, sellerId: string, { draftId, name }: NewDraft): Promise<Result<null>> {
  return withSeller(tx, sellerId, async () => {
    if ((await listDrafts(tx, sellerId)).length >= LIMITS.openDrafts) return TOO_MANY_DRAFTS;
    await tx.db.insert(productDrafts).values({ id: draftId, sellerId, name, updatedAt: tx.now() });
    publish(tx, "sellers");
    return ok(null);
  });
}

async function photoIn(
  ctx: Ctx,
  conversationId: string,
  id: string,
): Promise<{ mediaType: PhotoType; bytes: Buffer } | null> {
  const file = await readAttachment(ctx, { id, conversationId });
  const mediaType = file && photoTypeOf(file.bytes);
  return file && mediaType ? { mediaType, bytes: file.bytes } : null;
}

type ReadEdits = { fields: Partial<Draft>; fault: { field: DraftField; message: string } | null };

/** Keeps every edit that can be read, and names the first that cannot. A photo must have been sent to this conversation. */
export async function readEdits(ctx: Ctx, conversationId: string, edits: DraftEdits): Promise<ReadEdits> {
  const readPhoto = async (photoId: string): Promise<Result<Partial<Draft>>> =>
    !photoId || (await photoIn(ctx, conversationId, photoId))
      ? ok({ photoId })
      : refuse("invalid", "invalid_answer", t("draft.noPhoto"));
  const currency = await readCurrency(ctx);
  const edited: ReadEdits = { fields: {}, fault: null };
  for (const field of draftFieldSchema.options) {
    const text = edits[field]?.trim();
    if (text === undefined) continue;
    const read = field === "photo" ? await readPhoto(text) : FIELD_READERS[field](text, currency);
    if (read.ok) Object.assign(edited.fields, read.value);
    else edited.fault ??= { field, message: read.message };
  }
  return edited;
}

export type DraftEdit = Pick<Draft, "draftId"> & Partial<Draft>;

export async function editDraft(
  tx: Tx,
  { sellerId, conversationId }: { sellerId: string; conversationId: string },
  { draftId, ...fields }: DraftEdit,
): Promise<Result<Draft>> {
  await lockDraft(tx, draftId);
  const draft = await readDraft(tx, sellerId, draftId);
  if (!draft.ok) return draft;
  if (fields.photoId !== undefined) await tx.db.delete(draftPhotos).where(eq(draftPhotos.draftId, draftId));
  const photo = fields.photoId && (await photoIn(tx, conversationId, fields.photoId));
  if (photo) await tx.db.insert(draftPhotos).values({ draftId, ...photo });
  await tx.db
    .update(productDrafts)
    .set({ ...fields, updatedAt: tx.now() })
    .where(eq(productDrafts.id, draftId));
  publish(tx, "sellers");
  return draft;
}

export async function discardDraft(tx: Tx, sellerId: string, draftId: string): Promise<Result<Draft>> {
  await lockDraft(tx, draftId);
  const draft = await readDraft(tx, sellerId, draftId);
  if (!draft.ok) return draft;
  await tx.db.delete(productDrafts).where(eq(productDrafts.id, draftId));
  publish(tx, "sellers");
  return draft;
}
