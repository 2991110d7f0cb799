import { typed } from "@/lib/understanding/model/arguments";
import { type Offers, offer, plainOffer } from "@/lib/understanding/model/offer";

const NAME = typed("the product's name");
const ORDER = typed("the order's number");

export const OFFERS: Offers = {
  seller_sign_in: offer("Is a seller, or wants to become one", { email: typed("their email") }, ({ email }) => ({
    type: "seller_sign_in",
    email,
  })),
  seller_sign_out: plainOffer("seller_sign_out", "A seller signs out", "seller_sign_in"),
  seller_verification: plainOffer("seller_verification", "A seller asks about verifying their business"),
  seller_drafts: plainOffer("seller_drafts", "A seller asks for their product drafts", "seller_draft"),
  seller_new_draft: offer(
    "Wants to sell something here",
    { name: NAME, price: typed("its price") },
    ({ name, price }) => ({ type: "seller_new_draft", name, price }),
    "seller_draft",
  ),
  seller_edit_draft: offer(
    "A seller changes a draft",
    {
      name: NAME,
      title: typed("its new title"),
      price: typed("its price"),
      stock: typed("how many there are"),
      description: typed("its description"),
    },
    (edits) => ({ type: "seller_edit_draft", ...edits }),
    "seller_draft",
  ),
  seller_publish: offer(
    "A seller wants a draft put on sale",
    { name: NAME },
    ({ name }) => ({ type: "seller_publish", name }),
    "seller_draft",
  ),
  seller_discard_draft: offer(
    "A seller gives up a draft",
    { name: NAME },
    ({ name }) => ({ type: "seller_discard_draft", name }),
    "seller_draft",
  ),
  seller_orders: plainOffer("seller_orders", "A seller asks about their sales"),
  seller_ship: offer(
    "A seller has sent an order",
    { order: ORDER, tracking: typed("the carrier and tracking number") },
    ({ order, tracking }) => ({ type: "seller_ship", orderNumber: order, tracking }),
    "seller_orders",
  ),
  seller_message: offer(
    "A seller writes to an order's customer",
    { order: ORDER, text: typed("what to tell them") },
    ({ order, text }) => ({ type: "seller_message", orderNumber: order, message: text }),
    "seller_orders",
  ),
  seller_payouts: plainOffer("seller_payouts", "A seller asks for their balance"),
  seller_request_payout: offer(
    "A seller wants to be paid",
    { amount: typed("the amount with its sign") },
    ({ amount }) => ({ type: "seller_request_payout", amount }),
    "seller_payouts",
  ),
};
