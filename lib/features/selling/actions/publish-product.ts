import { type ActionKind, type BoundFact, withoutIds } from "@/lib/actions/kind";
import { readCurrency } from "@/lib/commerce/catalog/queries/currency";
import { refuseUnderStore } from "@/lib/commerce/catalog/store-guard";
import { lockDraft } from "@/lib/commerce/sellers/drafts/edit";
import { type Listing, publishDraft } from "@/lib/commerce/sellers/publish-draft";
import { readSignedInSeller } from "@/lib/commerce/sellers/queries/access";
import { inGoodStanding, lockSeller } from "@/lib/commerce/sellers/seller";
import { formatMoney } from "@/lib/core/money";
import { ok, refuse } from "@/lib/core/result";
import { describeOptions } from "@/lib/core/vocabulary/drafts";
import { t } from "@/lib/features/selling/messages";
import { readStagedDraft } from "@/lib/features/selling/tools/drafts";

type Snapshot = Listing & { currency: string; commissionBasisPoints: number };

function facts(snapshot: Snapshot): BoundFact[] {
  const { title, priceMinor, currency, options, stock, photoId, description, brand, commissionBasisPoints } = snapshot;
  return [
    { id: "title", label: t("label.title"), value: title },
    { id: "price", label: t("label.price"), value: formatMoney(priceMinor, currency) },
    { id: "options", label: t("label.options"), value: describeOptions(options) },
    { id: "stock", label: t("label.stock"), value: options.length > 0 ? t("value.ofEach", { stock }) : String(stock) },
    { id: "photo", label: t("label.photo"), value: photoId ? t("value.attached") : t("value.none") },
    ...(description ? [{ id: "description", label: t("label.description"), value: description }] : []),
    { id: "brand", label: t("label.soldBy"), value: brand },
    { id: "commission", label: t("label.commission"), value: `${commissionBasisPoints / 100}%` },
  ];
}

export const publishProductKind: ActionKind<{ draftId: string }, Snapshot, { productId: string; title: string }> = {
  prefix: "publish",
  slot: ({ draftId }) => draftId,
  subjects: ({ draftId }) => [{ type: "product_draft", id: draftId }],
  async lock(tx, actor, { draftId }) {
    const seller = await readSignedInSeller(tx, actor);
    if (seller.ok) await lockSeller(tx, seller.value.id);
    await lockDraft(tx, draftId);
  },
  async read(view, { draftId }) {
    const { app: ctx, actor } = view;
    const signedIn = await readSignedInSeller(ctx, actor);
    const seller = signedIn.ok ? inGoodStanding(signedIn.value, "publish") : signedIn;
    if (!seller.ok) return seller;
    const { id: sellerId, name: brand, sample, commissionBasisPoints } = seller.value;
    const draft = await readStagedDraft(view, sellerId, draftId);
    if (!draft.ok) return draft;
    const { title, description, priceMinor, stock, options, photoId } = draft.value;
    if (title === null || priceMinor === null || stock === null)
      return refuse("invalid", "incomplete", t("refusal.incomplete"));
    const refused = await refuseUnderStore(ctx, [{ before: null, after: { title, mirrored: false, published: true } }]);
    if (refused) return { ...refused, message: t("refusal.store_connected") };
    return ok({
      ...{ draftId, sellerId, brand, sample, commissionBasisPoints, title, description, priceMinor, stock },
      options: options ?? [],
      photoId: photoId ?? "",
      currency: await readCurrency(ctx),
    });
  },
  summary: (snapshot) => ({
    title: t("publishProduct.title"),
    lines: [],
    amounts: [],
    details: withoutIds(facts(snapshot)),
    totalMinor: null,
    currency: snapshot.currency,
    confirmLabel: t("confirm.publishProduct"),
  }),
  facts,
  execute: async (tx, { snapshot }) => ({ productId: await publishDraft(tx, snapshot), title: snapshot.title }),
};
