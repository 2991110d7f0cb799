import { shopLabel } from "@/lib/core/messages/labels";
import { formatMoney } from "@/lib/core/money";
import { choice } from "@/lib/core/vocabulary/choices";
import { PAYMENT_METHOD_LABELS } from "@/lib/core/vocabulary/orders";
import type { CheckoutOptions } from "@/lib/core/vocabulary/quotes";
import { buttons, phrase, template } from "@/lib/engine/template";
import { t } from "@/lib/features/checkout/messages";

type Facts = { options: CheckoutOptions };

export const offerShipping = template("checkout.offer_shipping", 1, ({ options: { shipping, currency } }: Facts) => ({
  text: [
    shipping.length > 1 ? t("checkout.offer_shipping") : t("checkout.offer_shipping.onlyOne"),
    ...shipping.map(({ priceMinor, ...method }) => {
      const [label, estimate] = [shopLabel(method.label), shopLabel(method.estimate)];
      const price = priceMinor === 0 ? t("checkout.offer_shipping.free") : formatMoney(priceMinor, currency);
      return estimate
        ? t("checkout.offer_shipping.methodWithEstimate", { label, price, estimate })
        : t("checkout.offer_shipping.method", { label, price });
    }),
  ].join("\n"),
  surfaces: [
    buttons(...shipping.map(({ label }) => choice(shopLabel(label), { type: "choose_shipping", method: label }))),
  ],
}));

export const offerPayments = template("checkout.offer_payments", 1, ({ options: { payments } }: Facts) => ({
  text: payments.length > 1 ? t("checkout.offer_payments") : t("checkout.offer_payments.onlyOne"),
  surfaces: [
    buttons(...payments.map(({ method }) => choice(PAYMENT_METHOD_LABELS[method], { type: "choose_payment", method }))),
  ],
}));

export const choiceNoted = phrase("checkout.choice_noted", 1, (label: string) => ({
  text: t("checkout.choice_noted", { label }),
}));

export const askForDiscount = phrase("checkout.ask_discount", 1, () => ({ text: t("checkout.ask_discount") }));

export const discountAccepted = template(
  "checkout.discount_accepted",
  1,
  ({ discount }: { discount: { discountCode: string } }, atCheckout: boolean) => ({
    text: t("checkout.discount_accepted", { code: discount.discountCode, atCheckout }),
  }),
);

export const discountWaits = template(
  "checkout.discount_waits",
  1,
  ({ refusal }: { refusal: { message: string } }) => ({
    text: t("checkout.discount_waits", { message: refusal.message }),
  }),
);

export const discountRefused = template(
  "checkout.discount_refused",
  1,
  ({ refusal }: { refusal: { message: string } }, atCheckout: boolean) => ({
    text: t("checkout.discount_refused", { message: refusal.message }),
    surfaces: atCheckout ? [buttons(choice(t("button.goOnWithoutOne"), { type: "checkout" }))] : [],
  }),
);

export const discountRemoved = phrase("checkout.discount_removed", 1, () => ({ text: t("checkout.discount_removed") }));
