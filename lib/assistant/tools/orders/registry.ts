import { tool } from "@/lib/assistant/tools/tool";
import { ok, type Result, refuse } from "@/lib/core/result";
import { emailSchema } from "@/lib/core/vocabulary/mail";
import { provenEmails } from "@/lib/identity/queries";
import { CHECKOUT_TOOLS } from "./checkout";
import { READ_ORDER_TOOLS } from "./read-orders";

/** `proven` means that no code is needed, since this session has proven the address already. */
const sendOrderCode = tool(
  async ({ tx, actor, grants }, typed: { email: string }): Promise<Result<{ proven: boolean }>> => {
    const email = emailSchema.safeParse(typed.email).data;
    if (!email) return refuse("invalid", "invalid_email", "That doesn't look like an email address.");
    if ((await provenEmails(tx, actor)).includes(email)) return ok({ proven: true });
    const sent = await grants.orders.sendCode(email);
    return sent.ok ? ok({ proven: false }) : sent;
  },
  "deferred",
);

export const ORDER_TOOLS = {
  ...CHECKOUT_TOOLS,
  ...READ_ORDER_TOOLS,
  send_order_code: sendOrderCode,
  check_order_code: tool(async ({ grants }, { typed }: { typed: string }) => ({
    outcome: await grants.orders.checkCode(typed),
  })),
};
