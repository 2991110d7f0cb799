import { lazyFields } from "@/lib/core/languages/lazy-fields";
import { t } from "@/lib/core/messages/turn";
import type { Lapse, Proposal } from "@/lib/core/vocabulary/action";
import { choice, TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import type { Failure } from "@/lib/core/vocabulary/failures";
import { type Goal, labelOf } from "@/lib/core/vocabulary/goals";
import type { Change, Surface } from "@/lib/core/vocabulary/surfaces";
import { buttons, phrase, template } from "./template";

export function confirmationOf({ actionId, digest, kind, summary, expiresAt }: Proposal): Surface {
  return {
    kind: "confirmation",
    actionId,
    digest,
    action: kind,
    summary,
    totalMinor: summary.totalMinor,
    currency: summary.currency,
    expiresAt,
  };
}

export const tapToConfirm = template("action.tap_to_confirm", 1, ({ proposal }: { proposal: Proposal }) => ({
  text: t("action.tap_to_confirm", { confirmLabel: proposal.summary.confirmLabel }),
  surfaces: [confirmationOf(proposal)],
}));

export const actionRefused = template("action.refused", 1, ({ refusal }: { refusal: { message: string } }) => ({
  text: refusal.message,
  surfaces: [buttons(TALK_TO_A_PERSON)],
}));

export const actionChanged = template(
  "action.changed",
  1,
  ({ verdict }: { verdict: { changes: Change[]; reason: string | null } }) => {
    const { changes, reason } = verdict;
    if (changes.length === 0) return { text: [t("action.changed.outOfDate"), reason].filter(Boolean).join(" ") };
    const named = changes
      .slice(0, 3)
      .map(({ label, before, after, personal }) =>
        personal ? t("action.changed.personal", { label }) : t("action.changed.fact", { label, before, after }),
      );
    return {
      text: t("action.changed", { changes: named.join(" ") }),
      surfaces: [{ kind: "changes", changes }],
    };
  },
);

export const actionExpired = template("action.expired", 1, (_: { verdict: object }) => ({
  text: t("action.expired"),
}));

export const actionDismissed = template("action.dismissed", 1, (_: { verdict: object }) => ({
  text: t("action.dismissed"),
}));

export const actionSwitchedOff = template("action.switched_off", 1, (_: { verdict: object }) => ({
  text: t("action.switched_off"),
  surfaces: [buttons(TALK_TO_A_PERSON)],
}));

export const actionPaused = template("action.paused", 1, (_: { verdict: object }) => ({
  text: t("action.paused"),
}));

export const actionNotMatched = phrase("action.not_matched", 1, () => ({
  text: t("action.not_matched"),
}));

/** No words: the old buttons say it. */
export const actionsEnded = template("action.ended", 1, ({ lapses }: { lapses: Lapse[] }) => ({
  text: "",
  surfaces: lapses.map(({ actionId, status }) => ({ kind: "action_status", actionId, status })),
}));

export const offerToGoOn = phrase("goal.offer", 1, (goal: Goal) => ({
  text: t("goal.offer", { label: labelOf(goal) }),
  surfaces: [buttons(choice(t("button.yesGoOn"), { type: "resume", goalId: goal.id }))],
}));

const COULD_NOT = lazyFields<Partial<Record<Failure, string>>>({
  state_too_large: () => t("turn.refused.stateTooLarge"),
  limit_reached: () => t("turn.refused.limitReached"),
});

export const turnRefused = phrase("turn.refused", 1, (failure: Failure) => ({
  text: COULD_NOT[failure] ?? t("turn.refused"),
  surfaces: [buttons(choice(t("button.startOver"), { type: "start_over" }), TALK_TO_A_PERSON)],
}));

export const restWaits = phrase("turn.rest_waits", 1, (forAnAnswer: boolean) => ({
  text: t("turn.rest_waits", { forAnAnswer }),
}));
