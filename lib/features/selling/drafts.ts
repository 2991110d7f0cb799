import type { Refusal } from "@/lib/core/result";
import type { Scene } from "@/lib/core/vocabulary/decision";
import {
  type Draft,
  type DraftField,
  type DraftView,
  draftFieldSchema,
  draftName,
  missingField,
} from "@/lib/core/vocabulary/drafts";
import { set } from "@/lib/core/vocabulary/patches";
import { prepareAction } from "@/lib/engine/confirmation";
import { type Fact, within } from "@/lib/engine/fact";
import { type ActionFlowOf, type CallTool, type Step, write } from "@/lib/engine/flow";
import { t } from "./messages";
import { sellerRefused } from "./replies/account";
import {
  askDraftField,
  askToDiscard,
  askWhichField,
  draftDiscarded,
  draftPreview,
  draftSoFar,
  FIELD_LABELS,
  OPTIONAL_FIELDS,
  productPublished,
} from "./replies/drafts";
import type { SellerFlow } from "./sign-in";
import { askFor, proposed, refused, working } from "./steps";
import { offerDrafts, whichDraft } from "./which-draft";

const kind = "product_draft";

/** Going on asks for whatever is missing then, since the draft may have been edited from another chat. */
function goalAt(draft: Draft, step: string): ReturnType<typeof working> {
  const { draftId } = draft;
  return working({ kind, key: draftId, label: () => t("goal.draft", { draftName: draftName(draft) }) }, step, {
    type: "seller_draft",
    draftId,
  });
}

/** A draft that is published, discarded or another's ends its goal. */
function gone(fact: Fact<unknown>, refusal: Refusal, draftId: string): Step {
  return { ...refused(fact, refusal), goals: [{ op: "abandon", kind, key: draftId }] };
}

async function withDraft(
  command: Parameters<typeof whichDraft>[0],
  scene: Scene,
  call: CallTool,
  work: (draft: Fact<DraftView>) => Step | Promise<Step>,
): Promise<Step> {
  const draftId = await whichDraft(command, scene, call);
  if (typeof draftId !== "string") return draftId;
  const read = await call("read_draft", { draftId });
  return read.value.ok ? work(within(read, read.value.value)) : gone(read, read.value, draftId);
}

function askField(draft: Fact<DraftView>, field: DraftField): Step {
  const edit = { type: "seller_edit_draft", draftId: draft.value.draftId } as const;
  const without = OPTIONAL_FIELDS[field] ? { ...edit, [field]: "" } : undefined;
  return {
    say: [askDraftField({ draft }, field)],
    patches: [askFor(edit, field, field === "photo" ? "photo" : "text", without)],
    goals: [goalAt(draft.value, field)],
  };
}

/** Asks for what is missing, or shows the preview. A photo sent at the preview replaces the draft's. */
function goOn(draft: Fact<DraftView>): Step {
  const { draftId } = draft.value;
  const field = missingField(draft.value);
  if (field) return askField(draft, field);
  const fill = { command: { type: "seller_edit_draft", draftId }, field: "photo", expects: "photo" } as const;
  return {
    say: [draftPreview({ draft })],
    patches: [set("question", { topic: "seller_preview", yes: { type: "seller_publish", draftId }, fill })],
    goals: [goalAt(draft.value, "preview")],
  };
}

export const listDrafts: SellerFlow<"seller_drafts"> = async (_, __, call) =>
  offerDrafts(await call("list_drafts", null), "all");

export const showDraft: SellerFlow<"seller_draft"> = (command, scene, call) =>
  withDraft(command, scene, call, (draft) => {
    const { draftId, title } = draft.value;
    if (command.ask === "which") {
      const options = draftFieldSchema.options.map((ask) => ({
        label: FIELD_LABELS[ask],
        command: { type: command.type, draftId, ask },
      }));
      return {
        say: [askWhichField(draftId)],
        patches: [set("question", { topic: "seller_field", options })],
        goals: [goalAt(draft.value, "preview")],
      };
    }
    if (command.ask) return askField(draft, command.ask);
    const step = goOn(draft);
    return title && !command.edited && missingField(draft.value)
      ? { ...step, say: [draftSoFar({ draft }), ...(step.say ?? [])] }
      : step;
  });

export const startDraft: SellerFlow<"seller_new_draft"> = async (command, _, call) => {
  const planned = await call("plan_draft", { name: command.name });
  if (!planned.value.ok) return refused(planned, planned.value);
  const { draftId, name, isNew } = planned.value.value;
  return {
    writes: isNew ? [write("start_draft", { draftId, name })] : [],
    next: [{ type: "seller_edit_draft", draftId, price: command.price }],
  };
};

export const editDraft: SellerFlow<"seller_edit_draft"> = (command, scene, call) =>
  withDraft(command, scene, call, async ({ value: { draftId } }) => {
    const { type: _, name: __, draftId: ___, ...edits } = command;
    const read = await call("read_draft_edits", edits);
    const { fields, fault } = read.value;
    const writes = [write("edit_draft", { ...fields, draftId })];
    if (!fault) return { writes, next: [{ type: "seller_draft", draftId, edited: true }] };
    return {
      say: [sellerRefused({ refusal: within(read, fault) })],
      writes,
      failure: "invalid_input",
      next: [{ type: "seller_draft", draftId, ask: fault.field }],
    };
  });

export const publishDraft: SellerFlow<"seller_publish"> = (command, scene, call) =>
  withDraft(command, scene, call, async (draft) => {
    const { draftId, title, priceMinor, stock } = draft.value;
    if (title === null || priceMinor === null || stock === null) return goOn(draft);
    return proposed(await prepareAction(call, "publish_product", { draftId }), goalAt(draft.value, "confirm"));
  });

export const discardDraft: SellerFlow<"seller_discard_draft"> = (command, scene, call) =>
  withDraft(command, scene, call, async (draft) => {
    const { draftId } = draft.value;
    if (!command.sure) {
      const answers = {
        yes: { type: command.type, draftId, sure: true },
        no: { type: "seller_draft", draftId },
      } as const;
      return { say: [askToDiscard({ draft })], patches: [set("question", { topic: "seller_discard", ...answers })] };
    }
    return {
      say: [draftDiscarded({ draft })],
      writes: [write("discard_draft", { draftId })],
      goals: [{ op: "abandon", kind, key: draftId }],
    };
  });

export const PUBLISH_PRODUCT: ActionFlowOf<"publish_product"> = {
  goal: kind,
  completed: async ({ request, outcome }) => ({
    say: [productPublished({ outcome })],
    goals: [{ op: "complete", kind, key: request.draftId }],
  }),
  again: ({ draftId }) => ({ type: "seller_publish", draftId }),
};
