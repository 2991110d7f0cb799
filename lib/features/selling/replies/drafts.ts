import { lazyFields } from "@/lib/core/languages/lazy-fields";
import { LIMITS } from "@/lib/core/limits";
import { formatMoney } from "@/lib/core/money";
import { choice } from "@/lib/core/vocabulary/choices";
import {
  type Draft,
  type DraftField,
  type DraftListing,
  type DraftView,
  describeOptions,
  draftFieldSchema,
  draftName,
} from "@/lib/core/vocabulary/drafts";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import { buttons, phrase, template } from "@/lib/engine/template";
import { t } from "@/lib/features/selling/messages";
import { MY_DRAFTS, NEW_PRODUCT } from "./account";

export const FIELD_LABELS = lazyFields<Record<DraftField, string>>({
  title: () => t("label.title"),
  price: () => t("label.price"),
  options: () => t("label.options"),
  stock: () => t("label.stock"),
  photo: () => t("label.photo"),
  description: () => t("label.description"),
});

/** The fields that can be left empty, with the button that does it. */
export const OPTIONAL_FIELDS = lazyFields<Partial<Record<DraftField, string>>>({
  options: () => t("button.noOptions"),
  photo: () => t("button.noPhoto"),
  description: () => t("button.noDescription"),
});

function questionFor(field: DraftField, draft: DraftView): string {
  const questions: Record<DraftField, string> = {
    title: draft.name ? t("question.titleOf", { name: draft.name }) : t("question.title"),
    price: t("question.price", { title: draft.title ?? draftName(draft), currency: draft.currency }),
    options: t("question.options"),
    stock: t("question.stock", { hasOptions: Boolean(draft.options?.length) }),
    photo: t("question.photo"),
    description: t("question.description"),
  };
  return questions[field];
}

export const askDraftField = template(
  "seller.ask_draft_field",
  1,
  ({ draft }: { draft: DraftView }, field: DraftField) => {
    const none = OPTIONAL_FIELDS[field];
    const edit = { type: "seller_edit_draft", draftId: draft.draftId } as const;
    return { text: questionFor(field, draft), surfaces: none ? [buttons(choice(none, { ...edit, [field]: "" }))] : [] };
  },
);

export const askWhichField = phrase("seller.ask_which_field", 1, (draftId: string) => ({
  text: t("seller.ask_which_field"),
  surfaces: [
    buttons(
      ...draftFieldSchema.options.map((ask) => choice(FIELD_LABELS[ask], { type: "seller_draft", draftId, ask })),
      choice(t("button.askOurTeam"), { type: "seller_ask_staff", draftId }),
      choice(t("button.discardThisDraft"), { type: "seller_discard_draft", draftId }),
    ),
  ],
}));

function factsOf({
  title,
  priceMinor,
  currency,
  options,
  stock,
  photoId,
  photoIsHere,
  description,
}: DraftView): string[] {
  return [
    title,
    priceMinor !== null && t("draft.price", { price: formatMoney(priceMinor, currency) }),
    options?.length && describeOptions(options),
    stock !== null && t("draft.stock", { stock, hasOptions: Boolean(options?.length) }),
    photoId !== null && !photoIsHere && t("draft.photo", { attached: Boolean(photoId) }),
    description,
  ].filter((line): line is string => Boolean(line));
}

export const draftSoFar = template("seller.draft_so_far", 1, ({ draft }: { draft: DraftView }) => ({
  text: [t("seller.draft_so_far", { draftName: draftName(draft) }), ...factsOf(draft)].join("\n"),
}));

export const draftPreview = template("seller.draft_preview", 1, ({ draft }: { draft: DraftView }) => {
  const { draftId, photoId, photoIsHere } = draft;
  return {
    text: [t("seller.draft_preview", { draftName: draftName(draft) }), ...factsOf(draft)].join("\n"),
    surfaces: [
      ...(photoId && photoIsHere ? [{ kind: "photo" as const, attachmentId: photoId }] : []),
      buttons(
        choice(t("button.publish"), { type: "seller_publish", draftId }),
        choice(t("button.changeSomething"), { type: "seller_draft", draftId, ask: "which" }),
        MY_DRAFTS,
      ),
    ],
  };
});

const OPENINGS = lazyFields<Record<"all" | "which" | "unknown", string>>({
  all: () => t("seller.drafts"),
  which: () => t("seller.drafts.which"),
  unknown: () => t("seller.drafts.unknown"),
});

export const draftsListed = template(
  "seller.drafts",
  1,
  ({ drafts }: { drafts: DraftListing[] }, { why, options }: { why: keyof typeof OPENINGS; options: Choice[] }) => {
    const lines = drafts.map((draft, index) =>
      t("seller.drafts.line", { place: index + 1, title: draft.title ?? draftName(draft), ready: draft.ready }),
    );
    return {
      text: drafts.length === 0 ? t("seller.drafts.none") : [OPENINGS[why], ...lines].join("\n"),
      surfaces: [buttons(...options, ...(drafts.length < LIMITS.openDrafts ? [NEW_PRODUCT] : []))],
    };
  },
);

export const askToDiscard = template("seller.ask_to_discard", 1, ({ draft }: { draft: Draft }) => ({
  text: t("seller.ask_to_discard", { draftName: draftName(draft) }),
  surfaces: [
    buttons(
      choice(t("button.yesDiscardIt"), { type: "seller_discard_draft", draftId: draft.draftId, sure: true }),
      choice(t("button.keepIt"), { type: "seller_draft", draftId: draft.draftId }),
    ),
  ],
}));

export const draftDiscarded = template("seller.draft_discarded", 1, ({ draft }: { draft: Draft }) => ({
  text: t("seller.draft_discarded", { draftName: draftName(draft) }),
  surfaces: [buttons(NEW_PRODUCT, MY_DRAFTS)],
}));

export const productPublished = template("seller.published", 1, ({ outcome }: { outcome: { title: string } }) => ({
  text: t("seller.published", { title: outcome.title }),
  surfaces: [buttons(NEW_PRODUCT, MY_DRAFTS)],
}));
