import type { Scene } from "@/lib/core/vocabulary/decision";
import { clear } from "@/lib/core/vocabulary/patches";
import { blockerOf } from "@/lib/engine/blocker";
import { within } from "@/lib/engine/fact";
import { type CallTool, type SignalFlow, type Step, write } from "@/lib/engine/flow";
import { checkoutAt } from "./goal";
import { askedAtStore, checkoutAway, orderCameIn, payAtStore } from "./replies/at-store";

/** The cart stays until its order is seen, since the buyer may never pay. */
export async function handToStore({ state }: Scene, call: CallTool): Promise<Step> {
  const { discountCode } = state.checkout;
  const link = await call("link_to_checkout", { discountCode });
  if (!link.value.ok) {
    const blocker = blockerOf(link.value, link.run);
    return { say: [checkoutAway({ link })], goals: checkoutAt("store", blocker), failure: "store_away" };
  }
  const say = [payAtStore({ link: within(link, link.value.value), cart: await call("show_cart", null) }, discountCode)];
  return { say, goals: checkoutAt("store") };
}

/** An address, a way of shipping or a way of paying, which a connected store's own checkout takes. */
export async function leaveToCheckout(call: CallTool): Promise<Step> {
  const hasCart = (await call("list_cart_lines", null)).value.length > 0;
  return { say: [askedAtStore()], ...(hasCart ? { next: [{ type: "checkout" }] } : { outcome: "aside" }) };
}

/** It tells only the number: anyone may have paid through the link, so the rest takes a proven email. */
export const placedAtStore: SignalFlow<"order_placed_at_store"> = async ({ orderId }, _, call) => {
  const read = await call("read_placed_at_store", { id: orderId });
  if (!read.value) return {};
  const { bought, left } = read.value;
  return {
    say: [orderCameIn({ order: within(read, read.value) })],
    writes: bought.map((line) => write("remove_cart_line", line)),
    patches: [clear("checkout"), clear("cartLine"), clear("undo")],
    goals: [
      { op: "complete", kind: "checkout" },
      ...(left.lines.length === 0 ? [{ op: "complete", kind: "shopping" } as const] : []),
    ],
  };
};
