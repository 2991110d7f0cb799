import { checkAddress } from "@/lib/core/addresses/check-address";
import { present } from "@/lib/core/result";
import type { Address } from "@/lib/core/vocabulary/address";
import type { Scene } from "@/lib/core/vocabulary/decision";
import { clear, set } from "@/lib/core/vocabulary/patches";
import { blockerOf } from "@/lib/engine/blocker";
import { prepareAction, proposalRefused, proposing } from "@/lib/engine/confirmation";
import { within } from "@/lib/engine/fact";
import {
  type ActionFlowOf,
  type CallTool,
  type CommandFlow,
  joinSteps,
  type Step,
  shownNow,
  write,
} from "@/lib/engine/flow";
import { handToStore } from "./at-store";
import { checkoutAt, isCheckingOut } from "./goal";
import { askForMissing } from "./missing-detail";
import {
  askForAddress,
  cannotShipThere,
  cartIsStuck,
  cartKept,
  nothingToCheckOut,
  orderPlaced,
  orderSummary,
  pricesMoved,
  usedLastAddress,
} from "./replies/checkout";

async function summarise(address: Address, { state }: Scene, call: CallTool): Promise<Step> {
  const { shippingMethod, paymentMethod, discountCode } = state.checkout;
  const request = { address, shippingMethod, paymentMethod, discountCode };
  const proposed = await prepareAction(call, "place_order", request);
  if (proposed.value.ok) {
    const options = await call("read_checkout_options", {
      country: address.country,
      discountCode,
      ...(discountCode && { email: address.email }),
    });
    const proposal = within(proposed, proposed.value.value);
    return {
      say: [orderSummary({ proposal, options }, discountCode !== null)],
      writes: [proposing(proposal.value)],
      goals: checkoutAt("summary"),
    };
  }
  const refusal = within(proposed, proposed.value);
  const blocker = blockerOf(refusal.value, refusal.run);
  return blocker.code === "no_shipping"
    ? { say: [cannotShipThere({ refusal }, address)], goals: checkoutAt("address", blocker), failure: "not_allowed" }
    : { ...proposalRefused(refusal), goals: checkoutAt("summary", blocker) };
}

async function withAddress(scene: Scene, call: CallTool): Promise<Step> {
  const draft = scene.state.checkout.address;
  if (draft) {
    const checked = checkAddress(draft);
    if ("address" in checked) return summarise(checked.address, scene, call);
    const say = [askForAddress({ address: draft, ...checked })];
    return { say, patches: [askForMissing(draft)], goals: checkoutAt("address") };
  }
  const known = await call("read_known_addresses", null);
  const last = known.value.past[0]?.address;
  if (!last)
    return { say: [askForAddress({ address: known.value.address, errors: {} })], goals: checkoutAt("address") };
  const step = await summarise(last, scene, call);
  return joinSteps(
    { say: step.failure ? [] : [usedLastAddress({ known })], patches: [set("checkout.address", last)] },
    step,
  );
}

/** Takes checkout as far as what is known allows. Every change to it ends here, so nothing is asked twice. */
export const checkOut: CommandFlow<"checkout"> = async (_, scene, call) => {
  const cart = await call("check_cart", null);
  const { empty, stuck, repriced } = cart.value;
  if (empty) return { say: [nothingToCheckOut({ cart })], goals: [{ op: "abandon", kind: "checkout" }] };
  // From here "my address" is this checkout's, until an order is spoken of again.
  const opening: Step = {
    patches: [clear("order")],
    ...(repriced.length > 0 && { say: [pricesMoved({ cart })], writes: [write("note_cart_prices", null)] }),
  };
  if (!stuck[0]) return joinSteps(opening, await (scene.flags.atStore ? handToStore : withAddress)(scene, call));
  const blocker = { code: "out_of_stock", detail: `${stuck[0].title} cannot be bought as it stands`, run: cart.run };
  return joinSteps(opening, {
    say: [cartIsStuck({ cart })],
    goals: checkoutAt("cart", blocker),
    failure: "out_of_stock",
  });
};

export const placeOrderFlow: ActionFlowOf<"place_order"> = {
  goal: "checkout",
  again: () => ({ type: "checkout" }),
  dismissed: async (_, scene) => (isCheckingOut(scene) ? { say: [cartKept()] } : {}),
  async completed({ outcome, repeated }, scene, call) {
    const { orderNumber: number } = outcome.value;
    const read = await call("read_order", { number });
    const say = [orderPlaced({ order: within(read, present(read.value, "the buyer's own order")) }, repeated)];
    if (repeated) return { say, outcome: "same_question" };
    return {
      say,
      patches: [clear("checkout"), clear("cartLine"), clear("undo"), set("order", { number, ...shownNow(scene) })],
      goals: [
        { op: "complete", kind: "checkout" },
        { op: "complete", kind: "shopping" },
      ],
    };
  },
};
