import type { ShopView } from "@/lib/actions/kind";
import {
  type DraftEdit,
  discardDraft,
  editDraft,
  type NewDraft,
  readEdits,
  startDraft,
  TOO_MANY_DRAFTS,
} from "@/lib/commerce/sellers/drafts/edit";
import { listDrafts, NO_SUCH_DRAFT, viewDraft } from "@/lib/commerce/sellers/queries/drafts";
import { LIMITS } from "@/lib/core/limits";
import { ok, type Result } from "@/lib/core/result";
import { truncate } from "@/lib/core/text";
import type { Draft } from "@/lib/core/vocabulary/drafts";
import { type DraftEdits, type DraftListing, type DraftView, missingField } from "@/lib/core/vocabulary/drafts";
import { tool } from "@/lib/engine/tool";
import { sellerTool, sellerWrite } from "./seller";

type Which = { draftId: string };

const NAME_CHARACTERS = 60;
const BLANK = { title: null, priceMinor: null, options: null, stock: null, photoId: null, description: "" };

/** The seller's drafts as this turn's writes leave them. */
async function listStagedDrafts({ app, staged }: ShopView, sellerId: string): Promise<Draft[]> {
  const started = staged<NewDraft>("start_draft").map((draft) => ({ ...BLANK, ...draft }));
  const about = <Data extends Which>(type: string, { draftId }: Which): Data[] =>
    staged<Data>(type).filter((each) => each.draftId === draftId);
  return [...started, ...(await listDrafts(app, sellerId))]
    .filter((draft) => about("discard_draft", draft).length === 0)
    .map((draft) => Object.assign({}, draft, ...about<DraftEdit>("edit_draft", draft)));
}

/** Refuses alike a draft that is published, discarded or somebody else's. */
export async function readStagedDraft(view: ShopView, sellerId: string, draftId: string): Promise<Result<Draft>> {
  const draft = (await listStagedDrafts(view, sellerId)).find((each) => each.draftId === draftId);
  return draft ? ok(draft) : NO_SUCH_DRAFT;
}

export const DRAFT_TOOLS = {
  list_drafts: sellerTool(async (view, _: null): Promise<DraftListing[]> => {
    const drafts = await listStagedDrafts(view, view.seller.id);
    return drafts.map((draft) => ({
      draftId: draft.draftId,
      name: draft.name,
      title: draft.title,
      ready: !missingField(draft),
    }));
  }),

  /** The owner is checked before the pause, so that nobody learns what staff are doing with another's draft. */
  read_draft: sellerTool(async (view, { draftId }: Which): Promise<Result<DraftView>> => {
    const draft = await readStagedDraft(view, view.seller.id, draftId);
    if (!draft.ok) return draft;
    await view.guard([{ type: "product_draft", id: draftId }]);
    return ok(await viewDraft(view.app, draft.value, view.actor.conversationId));
  }),

  /** Asking twice gives the same draft, for as long as it has no title. */
  plan_draft: sellerTool(async (view, called: { name?: string }): Promise<Result<NewDraft & { isNew: boolean }>> => {
    const name = truncate(called.name?.trim() ?? "", NAME_CHARACTERS) || null;
    const drafts = await listStagedDrafts(view, view.seller.id);
    const untouched = drafts.find((draft) => draft.name === name && draft.title === null);
    if (!untouched && drafts.length >= LIMITS.openDrafts) return TOO_MANY_DRAFTS;
    return ok({ draftId: untouched?.draftId ?? view.app.newId("draft"), name, isNew: !untouched });
  }),

  read_draft_edits: tool(({ app, actor }, edits: DraftEdits) => readEdits(app, actor.conversationId, edits)),
};

export const DRAFT_WRITES = {
  start_draft: sellerWrite((tx, draft: NewDraft, { sellerId }) => startDraft(tx, sellerId, draft)),
  edit_draft: sellerWrite((tx, edit: DraftEdit, by) => editDraft(tx, by, edit)),
  discard_draft: sellerWrite((tx, { draftId }: Which, { sellerId }) => discardDraft(tx, sellerId, draftId)),
};
