import { LIMITS } from "@/lib/core/limits";
import { formatMoney } from "@/lib/core/money";
import { sentences } from "@/lib/core/text";
import { type Cart, cartLineSchema } from "@/lib/core/vocabulary/catalog";
import { BROWSE, choice, KEEP_SHOPPING } from "@/lib/core/vocabulary/choices";
import type { Choice, Surface } from "@/lib/core/vocabulary/surfaces";
import { buttons, phrase, template } from "@/lib/engine/template";
import { t } from "./messages";

const CHECK_OUT = choice(() => t("button.checkOut"), { type: "checkout" });

function newsOf(
  { title, sellable, stock, quantity, unitMinor, seenUnitMinor }: Cart["lines"][number],
  currency: string,
): string[] {
  if (!sellable) return [t("line.noLongerSold", { title })];
  const [now, before] = [unitMinor, seenUnitMinor].map((amount) => formatMoney(amount, currency));
  return [
    ...(now === before ? [] : [t("line.priceChanged", { title, now, before })]),
    ...(stock === null || stock >= quantity ? [] : [t("line.shortOfStock", { title, stock })]),
  ];
}

export function cartSurface({ lines, totalMinor, currency }: Cart): Surface {
  return { kind: "cart", lines: lines.map((line) => cartLineSchema.parse(line)), totalMinor, currency };
}

/** `lead` is followed by whatever has changed since the buyer last looked. */
function withCart(cart: Cart, lead: string): { text: string; surfaces: Surface[] } {
  const { currency, lines } = cart;
  return {
    text: sentences(lead, ...lines.flatMap((line) => newsOf(line, currency))),
    surfaces: [cartSurface(cart), lines.length > 0 ? buttons(CHECK_OUT, KEEP_SHOPPING) : buttons(BROWSE)],
  };
}

export const yourCart = template("cart.shown", 1, ({ cart }: { cart: Cart }) =>
  withCart(
    cart,
    cart.lines.length > 0 ? t("cart.shown", { total: formatMoney(cart.totalMinor, cart.currency) }) : t("cart.empty"),
  ),
);

export const addedToCart = template(
  "cart.added",
  1,
  ({ cart }: { cart: Cart }, { variantId, added }: { variantId: string; added: number }) => {
    const line = cart.lines.find((each) => each.variantId === variantId);
    return withCart(
      cart,
      line && line.quantity > added
        ? t("cart.added.toOthers", { added, title: line.title, quantity: line.quantity })
        : t("cart.added", { added, title: line?.title }),
    );
  },
);

export const lineChanged = template("cart.line_changed", 1, ({ cart }: { cart: Cart }, variantId: string) => {
  const line = cart.lines.find((each) => each.variantId === variantId);
  return withCart(cart, t("cart.line_changed", { quantity: line?.quantity, title: line?.title }));
});

export const lineRemoved = template("cart.line_removed", 1, ({ cart, line }: { cart: Cart; line: { title: string } }) =>
  withCart(cart, sentences(t("cart.line_removed", { title: line.title }), cart.lines.length === 0 && t("cart.empty"))),
);

export const notInCart = template("cart.not_in_it", 1, ({ cart }: { cart: Cart }) =>
  withCart(cart, cart.lines.length > 0 ? t("cart.not_in_it") : t("cart.empty")),
);

export const cartRefused = template("cart.refused", 1, ({ refusal }: { refusal: { message: string } }) => ({
  text: t("cart.refused", { reason: refusal.message }),
}));

export const whichLine = phrase("cart.which_line", 1, (offered: Choice[]) => ({
  text: t("cart.which_line"),
  surfaces: [buttons(...offered)],
}));

export const changeItHow = phrase("cart.change_it_how", 1, (remove: Choice) => ({
  text: t("cart.change_it_how"),
  surfaces: [buttons(remove)],
}));

export const badQuantity = phrase("cart.bad_quantity", 1, (remove: Choice | null) => ({
  text: t("cart.bad_quantity", { most: LIMITS.lineQuantity }),
  surfaces: remove ? [buttons(remove)] : [],
}));

export const offerUndo = phrase("cart.offer_undo", 1, (position: number) => ({
  text: "",
  surfaces: [buttons(choice(t("button.undo"), { type: "undo", position }))],
}));

export const undone = template("cart.undone", 1, ({ cart }: { cart: Cart }) =>
  withCart(cart, t("cart.undone", { lines: cart.lines.length })),
);

export const nothingToUndo = template("cart.nothing_to_undo", 1, ({ cart }: { cart: Cart }) =>
  withCart(cart, t("cart.nothing_to_undo")),
);
