import { WITH_STAFF } from "@/lib/assistant/flows/support/support-goal";
import { handedToStaff } from "@/lib/assistant/replies/sellers/account";
import { draftName } from "@/lib/core/vocabulary/drafts";
import type { Subject } from "@/lib/core/vocabulary/subjects";
import type { SellerFlow } from "./sign-in";
import { refused } from "./steps";

export const askStaff: SellerFlow<"seller_ask_staff"> = async ({ draftId }, _, call, { value: { sellerId, name } }) => {
  const read = draftId === undefined ? null : await call("read_draft", { draftId });
  if (read && !read.value.ok) return refused(read, read.value);
  const draft = read?.value.ok ? read.value.value : null;
  const subject: Subject = draft ? { type: "product_draft", id: draft.draftId } : { type: "payout", id: sellerId };
  const what = draft ? `${draftName(draft)} draft` : "payouts";
  const handoff = await call("open_case", { rule: "requested", title: `${name}: ${what}`, subject });
  return { say: [handedToStaff({ handoff }, `your ${what}`)], goals: [WITH_STAFF] };
};
