import { LIMITS } from "@/lib/core/limits";
import { formatMoney } from "@/lib/core/money";
import { choice } from "@/lib/core/vocabulary/choices";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import { buttons, phrase, template } from "@/lib/engine/template";
import { watchChoice } from "@/lib/features/discovery";
import { t } from "./messages";
import type { Returned, Watches } from "./tools";

type Variant = { variantId: string; title: string };

export const watching = template(
  "stock.watching",
  1,
  ({ variant: { variantId, title }, own: { email } }: { variant: Variant; own: Watches }) => ({
    text: email ? t("stock.watching.withEmail", { title, email }) : t("stock.watching", { title }),
    surfaces: [
      buttons(
        ...(email ? [] : [choice(t("button.emailMe"), { type: "email_stock_alerts" })]),
        choice(t("button.stop"), { type: "stop_watching_stock", variantId }),
      ),
    ],
  }),
);

export const tooManyWatches = template("stock.too_many", 1, ({ variant, own }: { variant: Variant; own: Watches }) => ({
  text: t("stock.too_many", { title: variant.title, limit: LIMITS.stockWatchesPerBuyer }),
  surfaces: [
    buttons(
      ...own.watches.map(({ variantId, title }) =>
        choice(t("button.stopOne", { title }), { type: "stop_watching_stock", variantId }),
      ),
    ),
  ],
}));

export const watchStopped = template("stock.stopped", 1, ({ own }: { own: Watches }, variantId: string) => {
  const title = own.watches.find((each) => each.variantId === variantId)?.title;
  return { text: title ? t("stock.stopped", { title }) : t("stock.stopped.already") };
});

export const noneWatched = template("stock.none_watched", 1, (_: { own: Watches }) => ({
  text: t("stock.none_watched"),
}));

export const askForEmail = phrase("stock.ask_email", 1, () => ({ text: t("stock.ask_email") }));

export const codeSent = template("stock.code_sent", 1, (_: { checked: object }, options: Choice[]) => ({
  text: t("stock.code_sent"),
  surfaces: [buttons(...options)],
}));

export const codeNotSent = template("stock.code_not_sent", 1, ({ refusal }: { refusal: { message: string } }) => ({
  text: t("stock.code_not_sent", { message: refusal.message }),
}));

export const emailSet = phrase("stock.email_set", 1, (email: string) => ({ text: t("stock.email_set", { email }) }));

export const backInStock = template("stock.back", 1, ({ variant }: { variant: Returned }) => {
  const { productId, title, priceMinor, currency, inStock } = variant;
  const options = variant.options.slice(0, 6);
  if (!inStock) return { text: t("stock.back.gone", { title }), surfaces: [buttons(watchChoice(productId, options))] };
  return {
    text: t("stock.back", { title, price: formatMoney(priceMinor, currency) }),
    surfaces: [buttons(choice(t("button.addToCart"), { type: "add_to_cart", product: { productId }, options }))],
  };
});
