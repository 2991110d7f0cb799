import { cartOf } from "@/lib/commerce/cart/queries";
import { readPastAddresses } from "@/lib/commerce/orders/queries/checkout";
import { readOrder } from "@/lib/commerce/orders/queries/read-order";
import { readCheckoutOptions, readDiscount } from "@/lib/commerce/quotes/queries";
import { ok, type Result } from "@/lib/core/result";
import type { Address, AddressDraft } from "@/lib/core/vocabulary/address";
import type { Cart } from "@/lib/core/vocabulary/catalog";
import { tool, writeKind } from "@/lib/engine/tool";
import { rememberContact } from "@/lib/identity/buyers";
import { readBuyer } from "@/lib/identity/queries";

/** A line that cannot be bought as it stands. `left` is how many of it can. */
type StuckLine = { productId: string; variantId: string; title: string; sellable: boolean; left: number };
type Repriced = { title: string; beforeMinor: number; afterMinor: number };
type CheckedCart = { empty: boolean; stuck: StuckLine[]; repriced: Repriced[]; currency: string };

type PlacedAtStore = { number: string; bought: { variantId: string }[]; left: Cart };

const checkCart = tool(async ({ cart }, _: null): Promise<CheckedCart> => {
  const { lines, currency } = await cart();
  const stuck = lines
    .filter(({ sellable, stock, quantity }) => !sellable || (stock !== null && stock < quantity))
    .map(({ productId, variantId, title, sellable, stock }) => ({
      ...{ productId, variantId, title, sellable },
      left: sellable ? (stock ?? 0) : 0,
    }));
  const repriced = lines
    .filter(({ unitMinor, seenUnitMinor }) => unitMinor !== seenUnitMinor)
    .map(({ title, unitMinor, seenUnitMinor }) => ({ title, beforeMinor: seenUnitMinor, afterMinor: unitMinor }));
  return { empty: lines.length === 0, stuck, repriced, currency };
});

/** The addresses of their orders, the latest first, and what else they have said of themselves. */
const readKnownAddresses = tool(
  async ({ app, actor }, _: null): Promise<{ past: { address: Address }[]; address: AddressDraft }> => {
    const [past, buyer] = await Promise.all([readPastAddresses(app, actor.buyerId), readBuyer(app, actor.buyerId)]);
    const { name, email, phone } = buyer ?? {};
    return {
      past: past.slice(0, 2).map((address) => ({ address })),
      address: { name: name ?? undefined, email: email ?? undefined, phone: phone ?? undefined },
    };
  },
);

export const TOOLS = {
  check_cart: checkCart,
  link_to_checkout: tool(async ({ app, actor, cart }, { discountCode }: { discountCode: string | null }) =>
    app.services.liveStore.checkoutLink(actor.conversationId, (await cart()).lines, discountCode),
  ),
  /** For its signal only: the lines of the cart that it holds, and the rest. Null if it was cancelled before it was seen. */
  read_placed_at_store: tool(async ({ app, cart }, { id }: { id: string }): Promise<PlacedAtStore | null> => {
    const order = await readOrder(app, id);
    if (!order || order.status === "cancelled") return null;
    const { lines, currency } = await cart();
    const bought = lines.filter((line) => order.lines.some(({ variantId }) => variantId === line.variantId));
    const left = cartOf(
      lines.filter((line) => !bought.includes(line)),
      currency,
    );
    return { number: order.number, bought: bought.map(({ variantId }) => ({ variantId })), left };
  }),
  read_known_addresses: readKnownAddresses,
  read_checkout_options: tool(async ({ app, cart }, choices: Parameters<typeof readCheckoutOptions>[2]) =>
    readCheckoutOptions(app, await cart(), choices),
  ),
  check_discount: tool(
    async (
      { app, cart },
      { discountCode, email }: { discountCode: string; email?: string },
    ): Promise<Result<{ discountCode: string }>> => {
      const { totalMinor: subtotalMinor } = await cart();
      const found = await readDiscount(app, discountCode, { subtotalMinor, email });
      return found.ok ? ok({ discountCode: found.value.code }) : found;
    },
  ),
};

export const WRITES = {
  /** For staff search and redaction. It unlocks nothing. */
  remember_address: writeKind<{ address: AddressDraft; namesBuyer: boolean }>({
    apply: (tx, { address: { name, email, phone, line1, line2, postalCode }, namesBuyer }, { actor }) =>
      rememberContact(tx, actor.buyerId, {
        ...(namesBuyer ? { name } : { recipient: name }),
        email,
        phone,
        other: [line1, line2, postalCode],
      }),
  }),
};
