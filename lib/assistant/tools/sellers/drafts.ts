import type { ToolCtx } from "@/lib/assistant/tools/tool";
import { discardDraft, editDraft, startDraft } from "@/lib/commerce/sellers/drafts/edit";
import type { Seller } from "@/lib/commerce/sellers/queries/access";
import { listDrafts, readDraft, viewDraft } from "@/lib/commerce/sellers/queries/drafts";
import { ok, type Result } from "@/lib/core/result";
import {
  type Draft,
  type DraftEdits,
  type DraftListing,
  type DraftView,
  missingField,
} from "@/lib/core/vocabulary/drafts";
import { sellerTool } from "./seller-tool";

type Which = { draftId: string };

/** The owner is checked before the pause, so that nobody learns what staff are doing with another's draft. */
async function withOwnDraft<T>(
  { tx, seller, guard }: ToolCtx & { seller: Seller },
  draftId: string,
  work: (draft: Draft) => Promise<Result<T>>,
): Promise<Result<T>> {
  const draft = await readDraft(tx, seller.id, draftId);
  if (!draft.ok) return draft;
  await guard([{ type: "product_draft", id: draftId }]);
  return work(draft.value);
}

export const DRAFT_TOOLS = {
  list_drafts: sellerTool(async ({ tx, seller }, _: null): Promise<DraftListing[]> => {
    const drafts = await listDrafts(tx, seller.id);
    return drafts.map((draft) => ({
      draftId: draft.draftId,
      name: draft.name,
      title: draft.title,
      ready: !missingField(draft),
    }));
  }),
  read_draft: sellerTool((ctx, { draftId }: Which) =>
    withOwnDraft<DraftView>(ctx, draftId, async (draft) =>
      ok(await viewDraft(ctx.tx, draft, ctx.actor.conversationId)),
    ),
  ),
  start_draft: sellerTool(({ tx, seller }, { name }: { name?: string }) => startDraft(tx, seller.id, name)),
  edit_draft: sellerTool((ctx, { draftId, ...edits }: Which & DraftEdits) => {
    const editor = { sellerId: ctx.seller.id, conversationId: ctx.actor.conversationId };
    return withOwnDraft(ctx, draftId, () => editDraft(ctx.tx, editor, draftId, edits));
  }),
  discard_draft: sellerTool((ctx, { draftId }: Which) =>
    withOwnDraft(ctx, draftId, () => discardDraft(ctx.tx, ctx.seller.id, draftId)),
  ),
};
