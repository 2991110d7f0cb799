import type { OrderGrants } from "@/lib/assistant/tools/orders/grants";
import { sendOrderCode } from "@/lib/commerce/orders/send-order-code";
import { rememberContact } from "@/lib/identity/buyers";
import { checkCode } from "@/lib/identity/codes";
import type { TurnFacts } from "./turn-facts";

export function orderGrants({ tx, actor }: TurnFacts): OrderGrants {
  return {
    sendCode: (email) => sendOrderCode(tx, actor, email),
    checkCode: async (code) => (await checkCode(tx, { actor, code })).outcome,
    rememberAddress: ({ name, email, phone, line1, line2, postalCode }) =>
      rememberContact(tx, actor.buyerId, { name, email, phone, other: [line1, line2, postalCode] }),
  };
}
