import { formatMoney } from "@/lib/core/money";
import { sentences } from "@/lib/core/text";
import type { Proposal } from "@/lib/core/vocabulary/action";
import { BROWSE, choice, SHOW_CART, TALK_TO_A_PERSON } from "@/lib/core/vocabulary/choices";
import type { OrderView } from "@/lib/core/vocabulary/order-view";
import type { CheckoutOptions } from "@/lib/core/vocabulary/quotes";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import type { OutputOf } from "@/lib/engine/flow";
import { confirmationOf } from "@/lib/engine/replies";
import { buttons, phrase, template } from "@/lib/engine/template";
import { t } from "@/lib/features/checkout/messages";
import { howToTransfer, orderCard, orderLinks } from "@/lib/features/tracking";
import { addressForm, type FormContent, whatIsWrong } from "./address-form";

type Cart = OutputOf<"check_cart">;

const CHANGE_ADDRESS = choice(() => t("button.changeAddress"), { type: "edit_address" });

export const nothingToCheckOut = template("checkout.empty", 1, (_: { cart: Cart }) => ({
  text: t("checkout.empty"),
  surfaces: [buttons(BROWSE)],
}));

function wayOut({ productId, variantId, title, left }: Cart["stuck"][number]): Choice {
  const line = { product: { productId }, variantId };
  return left > 0
    ? choice(t("button.makeIt", { left, title }), { type: "change_cart", ...line, quantity: left })
    : choice(t("button.remove", { title }), { type: "remove_from_cart", ...line });
}

export const cartIsStuck = template("checkout.stuck", 1, ({ cart: { stuck } }: { cart: Cart }) => ({
  text: sentences(
    t("checkout.stuck"),
    ...stuck.map(({ title, sellable, left }) => {
      if (left > 0) return t("checkout.stuck.fewLeft", { left, title });
      return sellable ? t("checkout.stuck.soldOut", { title }) : t("checkout.stuck.notSold", { title });
    }),
  ),
  surfaces: [buttons(...stuck.slice(0, 5).map(wayOut), SHOW_CART)],
}));

export const pricesMoved = template("checkout.prices_moved", 1, ({ cart }: { cart: Cart }) => ({
  text: sentences(
    ...cart.repriced.map(({ title, beforeMinor, afterMinor }) =>
      t("checkout.prices_moved", {
        title,
        after: formatMoney(afterMinor, cart.currency),
        before: formatMoney(beforeMinor, cart.currency),
      }),
    ),
  ),
}));

export const askForAddress = phrase("checkout.ask_address", 1, (content: FormContent) => ({
  text: Object.keys(content.errors).length > 0 ? whatIsWrong(content.errors) : t("checkout.ask_address"),
  surfaces: [addressForm(content)],
}));

export const cannotShipThere = template(
  "checkout.no_shipping",
  1,
  ({ refusal }: { refusal: { message: string } }, address: FormContent["address"]) => ({
    text: t("checkout.no_shipping", { message: refusal.message }),
    surfaces: [addressForm({ address, errors: { country: refusal.message } }), buttons(TALK_TO_A_PERSON)],
  }),
);

export const usedLastAddress = template("checkout.last_address", 1, (_: { known: object }) => ({
  text: t("checkout.last_address"),
}));

export const noOtherAddress = phrase("checkout.no_other_address", 1, () => ({
  text: t("checkout.no_other_address"),
}));

export const addressNoted = phrase("checkout.address_noted", 1, () => ({
  text: t("checkout.address_noted"),
}));

export const orderSummary = template(
  "checkout.summary",
  1,
  ({ proposal, options }: { proposal: Proposal; options: CheckoutOptions }, hasCode: boolean) => ({
    text: sentences(
      options.discountProblem && t("checkout.summary.codeLeftOut", { why: options.discountProblem.message }),
      t("checkout.summary"),
    ),
    surfaces: [
      confirmationOf(proposal),
      buttons(
        choice(t("button.changeItems"), { type: "view_cart" }),
        CHANGE_ADDRESS,
        ...(options.shipping.length > 1 ? [choice(t("button.changeShipping"), { type: "choose_shipping" })] : []),
        ...(options.payments.length > 1 ? [choice(t("button.changePayment"), { type: "choose_payment" })] : []),
        ...(hasCode ? [choice(t("button.removeCode"), { type: "apply_discount", remove: true })] : []),
        ...(options.hasDiscounts && !hasCode ? [choice(t("button.addDiscountCode"), { type: "apply_discount" })] : []),
      ),
    ],
  }),
);

export const cartKept = phrase("checkout.cart_kept", 1, () => ({
  text: t("checkout.cart_kept"),
  surfaces: [buttons(choice(t("button.checkOut"), { type: "checkout" }), SHOW_CART)],
}));

function whatComesNext(order: OrderView): string {
  if (order.status === "needs_review") return t("checkout.placed.inReview");
  if (order.status === "cancelled") return t("checkout.placed.cancelled");
  if (order.status !== "placed") return "";
  const paymentComing = order.paymentMethod === "online" && order.paymentStatus === "unpaid" && !order.howToPay;
  if (paymentComing) return t("checkout.placed.linkComing");
  return howToTransfer(order) || t("checkout.placed.willShip");
}

export const orderPlaced = template("checkout.placed", 1, ({ order }: { order: OrderView }, repeated: boolean) => ({
  text: sentences(
    repeated ? t("checkout.placed.repeated", { number: order.number }) : t("checkout.placed", { number: order.number }),
    whatComesNext(order),
  ),
  surfaces: [
    orderCard(order),
    ...orderLinks(order),
    buttons(
      choice(t("button.trackThisOrder"), { type: "track_order", orderNumber: order.number }),
      choice(t("button.keepShopping"), { type: "browse" }),
    ),
  ],
}));
