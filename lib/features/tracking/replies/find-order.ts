import { lazyFields } from "@/lib/core/languages/lazy-fields";
import { sentences } from "@/lib/core/text";
import { TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import type { OrderStatus } from "@/lib/core/vocabulary/orders";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import type { OutputOf } from "@/lib/engine/flow";
import { buttons, phrase, template } from "@/lib/engine/template";
import { t } from "@/lib/features/tracking/messages";

function offering(options: Choice[]): ReturnType<typeof buttons>[] {
  return options.length > 0 ? [buttons(...options)] : [];
}

/** The same words whether the order is somebody else's or does not exist. */
export const orderNotOpen = template("order.not_open", 1, (_: { order: object | null }, own: Choice[]) => ({
  text: sentences(t("order.not_open"), t("order.ask_email")),
  surfaces: offering(own),
}));

export const noOrdersHere = template("order.none_here", 1, (_: { orders: OutputOf<"list_orders"> }) => ({
  text: sentences(t("order.none_here"), t("order.ask_email")),
}));

export const askForOrderEmail = phrase("order.ask_email", 1, () => ({ text: t("order.ask_email") }));

export const notUnderThatEmail = template("order.not_under_email", 1, (_: { order: object | null }) => ({
  text: t("order.not_under_email"),
}));

export const whichOrder = template("order.which", 1, (_: { orders: OutputOf<"list_orders"> }, options: Choice[]) => ({
  text: t("order.which"),
  surfaces: offering(options),
}));

export const codeOnItsWay = template("order.code_sent", 1, (_: { sent: object }, options: Choice[]) => ({
  text: t("order.code_sent"),
  surfaces: offering(options),
}));

export const codeNotSent = template("order.code_not_sent", 1, ({ refusal }: { refusal: { message: string } }) => ({
  text: t("order.code_not_sent", { message: refusal.message }),
  surfaces: [buttons(TALK_TO_A_PERSON)],
}));

export const askForCode = phrase("order.ask_code", 1, (options: Choice[]) => ({
  text: t("order.ask_code"),
  surfaces: offering(options),
}));

const CODE_TROUBLE = lazyFields<Record<"wrong" | "expired" | "locked", string>>({
  wrong: () => t("order.code_refused.wrong"),
  expired: () => t("order.code_refused.expired"),
  locked: () => t("order.code_refused.locked"),
});

export const codeRefused = template(
  "order.code_refused",
  1,
  (_: { checked: object }, { why, options }: { why: keyof typeof CODE_TROUBLE; options: Choice[] }) => ({
    text: CODE_TROUBLE[why],
    surfaces: offering(why === "locked" ? [TALK_TO_A_PERSON] : options),
  }),
);

export const tooManyCodes = template("order.too_many_codes", 1, (_: { checked: object }) => ({
  text: t("order.too_many_codes"),
}));

export const codeAccepted = template("order.code_accepted", 1, (_: { checked: object }) => ({
  text: t("order.code_accepted"),
}));

export const askForPostcode = phrase("order.ask_postcode", 1, (options: Choice[]) => ({
  text: t("order.ask_postcode"),
  surfaces: offering(options),
}));

/** The same words for a wrong postcode as for an order that does not exist. */
export const postcodeRefused = template(
  "order.postcode_refused",
  1,
  ({ checked }: { checked: OutputOf<"judge_postcode"> }, options: Choice[]) => ({
    text: t("order.postcode_refused", { why: checked.outcome }),
    surfaces: offering(options),
  }),
);

export const statusAlone = template(
  "order.status_alone",
  1,
  ({ order: { number, status } }: { order: { number: string; status: OrderStatus } }, options: Choice[]) => ({
    text: t("order.status_alone", { number, status }),
    surfaces: offering(options),
  }),
);

export const storeAway = template("order.store_away", 1, (_: { read: object }) => ({
  text: t("order.store_away"),
  surfaces: [buttons(TALK_TO_A_PERSON)],
}));
