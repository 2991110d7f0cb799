import { speech } from "@/lib/core/languages/speech";
import type { Refusal } from "@/lib/core/result";
import type { Availability } from "@/lib/core/vocabulary/cases";
import { choice, TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import type { Subject } from "@/lib/core/vocabulary/subjects";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import type { OutputOf } from "@/lib/engine/flow";
import { buttons, type Copy, phrase, template } from "@/lib/engine/template";
import { t } from "./messages";

type Handoff = { handoff: OutputOf<"read_handoff"> };
type Named = { order: { number: string } };

function nameOf([order]: Named["order"][], type: Subject["type"]): string {
  return order ? t("subject.order", { number: order.number }) : t("subject.unnamed", { type });
}

function whenBack({ backAt, timeZone }: Availability): string {
  if (backAt === null) return t("team.present");
  const parts = { weekday: "long", month: "long", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
  const when = new Date(backAt).toLocaleString(speech().locale, { ...parts, timeZone, timeZoneName: "short" });
  return t("team.away", { when });
}

/** What staff have, when they will answer, and what still works. */
export function handedOver(what: string, team: Availability, stillWorks: string): Copy {
  const emailed = team.reach === "email" ? t("team.willEmail") : "";
  const text = `${[what, whenBack(team), emailed].filter(Boolean).join(" ")}\n\n${stillWorks}`.trim();
  return {
    text,
    surfaces: team.reach === "ask" ? [buttons(choice(t("button.emailMeReply"), { type: "leave_email" }))] : [],
  };
}

export const personAsked = template("support.person_asked", 1, ({ handoff: { opened, team } }: Handoff) =>
  handedOver(opened ? t("support.person_asked") : t("support.person_asked.again"), team, t("team.meanwhile")),
);

export const orderHandedOver = template("support.order_handed_over", 1, ({ handoff, order }: Handoff & Named) =>
  handedOver(
    t("support.order_handed_over", { number: order.number }),
    handoff.team,
    t("support.order_handed_over.meanwhile"),
  ),
);

export const whichOrder = template("support.which_order", 1, ({ orders }: { orders: Named["order"][] }) => ({
  text: t("support.which_order"),
  surfaces: [
    buttons(
      ...orders.map(({ number }) =>
        choice(t("button.order", { number }), { type: "request_human", orderNumber: number }),
      ),
    ),
  ],
}));

export const orderNotSeen = phrase("support.order_not_seen", 1, () => ({
  text: t("support.order_not_seen"),
}));

export const concernFlagged = template("support.concern_flagged", 1, ({ handoff }: Handoff) =>
  handedOver(t("support.concern_flagged"), handoff.team, t("team.meanwhile")),
);

export const personOffered = phrase("support.person_offered", 1, () => ({
  text: t("support.person_offered"),
  surfaces: [buttons(TALK_TO_A_PERSON)],
}));

export const notHelping = template("support.not_helping", 1, ({ handoff }: Handoff) =>
  handedOver(t("support.not_helping"), handoff.team, t("support.not_helping.meanwhile")),
);

export const apology = template("support.turn_failed", 1, ({ handoff }: Handoff) =>
  handedOver(t("support.turn_failed"), handoff.team, ""),
);

export const staffAnswering = template("support.staff_answering", 1, ({ handoff }: Handoff) =>
  handedOver(t("support.staff_answering"), handoff.team, ""),
);

/** It does not say why: whoever is typing may be the person that the hold is about. */
export const chatPaused = template("support.chat_paused", 1, ({ team }: { team: Availability }) => ({
  text: t("support.chat_paused", { whenBack: whenBack(team) }),
}));

export const chatResumed = phrase("support.chat_resumed", 1, () => ({
  text: t("support.chat_resumed"),
}));

export const leftToStaff = phrase("support.left_to_staff", 1, (type: Subject["type"]) => ({
  text: t("support.left_to_staff", { name: nameOf([], type) }),
}));

export const subjectTaken = template(
  "support.subject_taken",
  1,
  ({ orders }: { orders: Named["order"][] }, type: Subject["type"]) => ({
    text: t("support.subject_taken", { name: nameOf(orders, type) }),
  }),
);

export const subjectReturned = template(
  "support.subject_returned",
  1,
  ({ orders }: { orders: Named["order"][] }, type: Subject["type"]) => ({
    text: t("support.subject_returned", { name: nameOf(orders, type) }),
  }),
);

export const caseClosed = phrase("support.case_closed", 1, (ratings: Choice[]) =>
  ratings.length > 0
    ? { text: t("support.case_closed.askRating"), surfaces: [buttons(...ratings)] }
    : { text: t("support.case_closed") },
);

export const caseOpenAgain = phrase("support.case_open_again", 1, () => ({
  text: t("support.case_open_again"),
}));

export const askForEmail = phrase("support.ask_for_email", 1, () => ({ text: t("support.ask_for_email") }));

export const emailNoted = phrase("support.email_noted", 1, (isEmail: boolean) => ({
  text: isEmail ? t("support.email_noted") : t("support.email_noted.invalid"),
}));

export const ratingNoted = template(
  "support.rating_noted",
  1,
  ({ refusal }: { refusal: Refusal | null }, rating: number) => {
    if (refusal)
      return {
        text:
          refusal.code === "already_rated"
            ? t("support.rating_noted.alreadyRated")
            : t("support.rating_noted.nothingToRate"),
      };
    return {
      text: rating >= 3 ? t("support.rating_noted.high") : t("support.rating_noted.low"),
    };
  },
);

export const cartMoved = template("support.cart_moved", 1, (_: { checked: { standing: string } }) => ({
  text: t("support.cart_moved"),
}));
