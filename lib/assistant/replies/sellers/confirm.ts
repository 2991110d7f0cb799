import { confirmationOf } from "@/lib/assistant/replies/actions";
import { template } from "@/lib/assistant/replies/template";
import type { Proposal } from "@/lib/core/vocabulary/action";

export const checkAndConfirm = template("seller.confirm", 1, ({ proposal }: { proposal: Proposal }) => ({
  text: `Check this, then tap “${proposal.summary.confirmLabel}”.`,
  surfaces: [confirmationOf(proposal)],
}));
