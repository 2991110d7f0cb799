import { formatMoney } from "@/lib/core/money";
import { sentences } from "@/lib/core/text";
import type { Cart } from "@/lib/core/vocabulary/catalog";
import { choice, TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import type { OutputOf } from "@/lib/engine/flow";
import { buttons, phrase, template } from "@/lib/engine/template";
import { cartSurface } from "@/lib/features/cart";
import { t } from "@/lib/features/checkout/messages";

export const payAtStore = template(
  "checkout.at_store",
  1,
  ({ link, cart }: { link: { url: string }; cart: Cart }, code: string | null) => ({
    text: sentences(
      t("checkout.at_store", { total: formatMoney(cart.totalMinor, cart.currency) }),
      code && t("checkout.at_store.code", { code }),
    ),
    surfaces: [cartSurface(cart), { kind: "link", label: t("button.goToCheckout"), url: link.url }],
  }),
);

export const checkoutAway = template("checkout.store_away", 1, (_: { link: object }) => ({
  text: t("checkout.store_away"),
  surfaces: [buttons(TALK_TO_A_PERSON)],
}));

export const askedAtStore = phrase("checkout.asked_at_store", 1, () => ({ text: t("checkout.asked_at_store") }));

export const codePassedOn = phrase("checkout.code_passed_on", 1, () => ({ text: t("checkout.code_passed_on") }));

export const orderCameIn = template(
  "checkout.came_in",
  1,
  ({ order: { number, left } }: { order: NonNullable<OutputOf<"read_placed_at_store">> }) => ({
    text: t("checkout.came_in", { number, left: left.lines.length }),
    surfaces: [cartSurface(left), buttons(choice(t("button.trackIt"), { type: "track_order", orderNumber: number }))],
  }),
);
