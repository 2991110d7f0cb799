import { LIMITS } from "@/lib/core/limits";
import { listOf, sentences } from "@/lib/core/text";
import { BROWSE, choice, SHOW_CART, STARTERS, TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import { type Goal, labelOf } from "@/lib/core/vocabulary/goals";
import type { Recap } from "@/lib/core/vocabulary/summaries";
import type { Choice, SentFile } from "@/lib/core/vocabulary/surfaces";
import { buttons, phrase, template } from "@/lib/engine/template";
import { t } from "./messages";

export const hello = phrase("talk.hello", 1, () => ({
  text: t("talk.hello"),
  surfaces: [buttons(...STARTERS)],
}));

export const welcomeBack = phrase("talk.welcome_back", 1, () => ({ text: t("talk.welcome_back") }));

export const youAreWelcome = phrase("talk.welcome", 1, () => ({ text: t("talk.welcome") }));

export const farewell = phrase("talk.goodbye", 1, () => ({
  text: t("talk.goodbye"),
}));

export const whatICanDo = phrase("talk.help", 2, () => ({
  text: t("talk.help"),
  surfaces: [buttons(...STARTERS)],
}));

export const whatNext = phrase("talk.what_next", 1, () => ({
  text: t("talk.what_next"),
  surfaces: [buttons(...STARTERS)],
}));

export const asYouWish = phrase("talk.as_you_wish", 1, () => ({
  text: t("talk.as_you_wish"),
}));

export const notMyField = phrase("talk.out_of_scope", 1, () => ({
  text: t("talk.out_of_scope"),
  surfaces: [buttons(BROWSE, TALK_TO_A_PERSON)],
}));

export const didYouMean = phrase("repair.unclear", 1, (offered: Choice[]) => ({
  text: t("repair.unclear"),
  surfaces: [buttons(...offered, TALK_TO_A_PERSON)],
}));

export const whereWeWere = phrase("repair.where_we_were", 1, ([latest, ...others]: Goal[]) => ({
  text: sentences(
    t("repair.where_we_were", { label: latest && labelOf(latest) }),
    others.length > 0 && t("repair.where_we_were.others", { labels: listOf(others.map(labelOf)) }),
  ),
  surfaces: [
    buttons(
      ...others.map((goal) =>
        choice(t("button.backTo", { label: labelOf(goal) }), { type: "resume", goalId: goal.id }),
      ),
    ),
  ],
}));

export const nothingOpen = phrase("repair.nothing_open", 1, () => ({
  text: t("repair.nothing_open"),
  surfaces: [buttons(...STARTERS)],
}));

export const dropped = phrase("repair.dropped", 1, () => ({ text: t("repair.dropped") }));

export const freshStart = template("repair.fresh_start", 1, ({ lines }: { lines: object[] }) => ({
  text: t(lines.length > 0 ? "repair.fresh_start.cartKept" : "repair.fresh_start"),
  surfaces: [
    lines.length > 0
      ? buttons(BROWSE, SHOW_CART, choice(t("button.emptyMyCart"), { type: "empty_cart" }))
      : buttons(...STARTERS),
  ],
}));

export const saidAgain = template(
  "repair.said_again",
  1,
  ({ reply }: { reply: { text: string; buttons: Choice[] } }) => ({
    text: reply.text,
    surfaces: [buttons(...reply.buttons)],
  }),
);

export const oldButton = phrase("repair.old_button", 1, () => ({
  text: t("repair.old_button"),
  surfaces: [buttons(...STARTERS)],
}));

export const cannotRead = phrase("repair.cannot_read", 2, () => ({
  text: t("repair.cannot_read"),
  surfaces: [buttons(TALK_TO_A_PERSON)],
}));

type Kept = { kind: SentFile["type"]; captioned: boolean; withStaff: boolean };

export const fileKept = phrase("repair.file_kept", 1, ({ kind, captioned, withStaff }: Kept) => {
  if (withStaff) return { text: t("repair.file_kept.withStaff", { kind }) };
  if (captioned) return { text: t("repair.file_kept.captioned", { kind }) };
  return {
    text: t("repair.file_kept", { kind }),
    surfaces: [buttons(TALK_TO_A_PERSON)],
  };
});

type NotKept = { kind: SentFile["type"]; outcome: Exclude<SentFile["outcome"], "kept"> };

const WHY_NOT_KEPT = {
  too_large: "repair.file_not_kept.tooLarge",
  too_many: "repair.file_not_kept.tooMany",
  unavailable: "repair.file_not_kept.unavailable",
} as const satisfies Record<NotKept["outcome"], string>;

export const fileNotKept = phrase("repair.file_not_kept", 1, ({ kind, outcome }: NotKept) => ({
  text: t(WHY_NOT_KEPT[outcome], { kind, megabytes: LIMITS.attachmentBytes / 2 ** 20 }),
}));

export const pinKept = phrase("repair.pin_kept", 1, () => ({
  text: t("repair.pin_kept"),
}));

export const photoKept = phrase("repair.photo_kept", 2, (withStaff: boolean) =>
  withStaff
    ? { text: t("repair.photo_kept.withStaff") }
    : {
        text: t("repair.photo_kept"),
        surfaces: [buttons(choice(t("button.askForARefund"), { type: "request_refund" }), TALK_TO_A_PERSON)],
      },
);

export const askForField = phrase("form.ask_field", 1, (ask: { field: string; label: string; now?: string }) =>
  ask.now
    ? {
        text: t("form.ask_field.filled", { label: ask.label, now: ask.now }),
        surfaces: [buttons(choice(t("button.keepIt"), { type: "keep_field", field: ask.field }))],
      }
    : { text: t("form.ask_field", { label: ask.label }) },
);

export const fieldNotRead = phrase("form.not_read", 1, () => ({ text: t("form.not_read") }));

export const fieldTooLong = phrase("form.too_long", 1, (most: number) => ({
  text: t("form.too_long", { most }),
}));

/** Opens the answer to "where were we?". It is empty when the summary adds nothing to what is still open. */
export const recap = template("summary.recap", 1, ({ summary: { state, buyerWrote } }: { summary: Recap }) => {
  const byState = {
    current: buyerWrote && t("summary.recap", { words: buyerWrote.text }),
    behind: buyerWrote && t("summary.recap.behind", { words: buyerWrote.text }),
    none: null,
    transcript_missing: t("summary.recap.transcriptMissing"),
  };
  return { text: byState[state] ?? "" };
});

export const remarkHeard = phrase("talk.remark_heard", 1, () => ({
  text: t("talk.remark_heard"),
  surfaces: [buttons(TALK_TO_A_PERSON)],
}));

export const nothingDone = phrase("talk.nothing_done", 1, () => ({
  text: t("talk.nothing_done"),
}));

export const leftUndone = phrase("repair.left_undone", 1, (words: string) => ({
  text: t("repair.left_undone", { words }),
}));
