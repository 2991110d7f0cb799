import { stemsOf } from "@/lib/core/product-words";
import { fold, truncate } from "@/lib/core/text";
import { choice } from "@/lib/core/vocabulary/choices";
import type { CommandOf } from "@/lib/core/vocabulary/command";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { type DraftListing, draftName } from "@/lib/core/vocabulary/drafts";
import { inHand } from "@/lib/core/vocabulary/goals";
import { set } from "@/lib/core/vocabulary/patches";
import type { Fact } from "@/lib/engine/fact";
import type { CallTool, Step } from "@/lib/engine/flow";
import { draftsListed } from "./replies/drafts";

type AboutDraft = CommandOf<"seller_draft" | "seller_edit_draft" | "seller_publish" | "seller_discard_draft">;

const LABEL_CHARACTERS = 60;
const REPEATED_CHARACTERS = 300;

/** A draft with exactly that name or title wins over those that merely contain its words. */
function called(name: string, drafts: DraftListing[]): DraftListing[] {
  const exact = drafts.filter((draft) => [draft.name, draft.title].some((each) => fold(each ?? "") === fold(name)));
  if (exact.length > 0) return exact;
  return drafts.filter((draft) =>
    stemsOf(name).every((stem) => stemsOf(`${draftName(draft)} ${draft.title ?? ""}`).includes(stem)),
  );
}

/** Choosing a draft repeats what was asked. It only opens the draft if the name was wrong, or the edit outgrows a button. */
export function offerDrafts(
  drafts: Fact<DraftListing[]>,
  why: "all" | "which" | "unknown",
  asked: AboutDraft = { type: "seller_draft" },
): Step {
  const { name: _, ...request } = asked;
  const repeated =
    why === "unknown" || JSON.stringify(request).length > REPEATED_CHARACTERS
      ? { type: "seller_draft" as const }
      : request;
  const options = drafts.value.map((draft) => ({
    label: truncate(draft.title ?? draftName(draft), LABEL_CHARACTERS),
    command: { ...repeated, draftId: draft.draftId },
  }));
  return {
    say: [draftsListed({ drafts }, { why, options: options.map(({ label, command }) => choice(label, command)) })],
    patches: [set("question", { topic: "seller_draft", options })],
  };
}

/** The id of the draft that a command means, or else the step that asks. An id is trusted no further than the tools' owner check. */
export async function whichDraft(command: AboutDraft, scene: Scene, call: CallTool): Promise<string | Step> {
  const { draftId, name } = command;
  const known = draftId ?? (name ? undefined : inHand(scene.goals, "product_draft")?.key);
  if (known) return known;
  const drafts = await call("list_drafts", null);
  const [match, ...others] = name ? called(name, drafts.value) : drafts.value;
  if (match && others.length === 0) return match.draftId;
  return match
    ? { ...offerDrafts(drafts, "which", command), failure: "ambiguous_reference" }
    : { ...offerDrafts(drafts, "unknown", command), failure: "unknown_reference" };
}
