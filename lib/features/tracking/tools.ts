import { readOwnOrder, readOwnOrders } from "@/lib/commerce/orders/queries/access";
import { viewOrder } from "@/lib/commerce/orders/queries/order-view";
import { readOrder, readPayments } from "@/lib/commerce/orders/queries/read-order";
import { trackingLink } from "@/lib/commerce/orders/queries/tracking-link";
import { reopenPayment } from "@/lib/commerce/orders/rebalance";
import { sendOrderCode } from "@/lib/commerce/orders/send-order-code";
import { checkPostcode, judgePostcode, type PostcodeGuess } from "@/lib/commerce/orders/status-by-postcode";
import { ok, type Result, refuse } from "@/lib/core/result";
import { orderAccessSetting } from "@/lib/core/settings/shop";
import { emailSchema } from "@/lib/core/vocabulary/mail";
import type { OrderView } from "@/lib/core/vocabulary/order-view";
import { tool, writeKind } from "@/lib/engine/tool";
import { type CodeCheck, checkCode, judgeCode, type Verdict } from "@/lib/identity/codes";
import { provenEmails } from "@/lib/identity/queries";
import { readSetting } from "@/lib/platform/settings/read";
import { readConnection } from "@/lib/stores/connected/connection";
import { t } from "./messages";

const OFFERED_ORDERS = 8;
const JUDGED_OTHERWISE = refuse("conflict", "judged_otherwise", () => t("refusal.judged_otherwise"));

export type ListedOrder = { number: string; title: string; others: number };

export const TOOLS = {
  /** Brings the buyer's orders at a connected store, or just this one, into the copies that the other tools read. */
  read_from_store: tool(async ({ app, actor, once }, { number }: { number?: string }): Promise<Result<null>> => {
    const { liveStore } = app.services;
    const emails = await provenEmails(app, actor);
    if (emails.length === 0) return ok(null);
    const known = number ? await readOwnOrder(app, actor, { number }) : null;
    return once(`store:${known?.id ?? number}:${emails}`, () =>
      known?.remoteId ? liveStore.refresh(known, 0) : liveStore.findOrders({ emails, number }),
    );
  }),

  /** The newest first, and by name only, so staff having one of them does not stop it. */
  list_orders: tool(async ({ app, actor }, _: null): Promise<ListedOrder[]> => {
    const orders = await readOwnOrders(app, actor, OFFERED_ORDERS);
    return orders.map(({ number, lines: [first, ...others] }) => ({
      number,
      title: first?.title ?? "",
      others: others.length,
    }));
  }),

  /** Null alike for an order that does not exist and for somebody else's. */
  read_order: tool(async ({ app, actor, guard }, { number }: { number: string }): Promise<OrderView | null> => {
    const order = await readOwnOrder(app, actor, { number });
    if (!order) return null;
    await guard([{ type: "order", id: order.id }]);
    return viewOrder(app, order);
  }),

  link_to_order: tool(
    async ({ app, actor }, { id }: { id: string }): Promise<{ url: string } | null> =>
      (await readOwnOrder(app, actor, { id })) && { url: await trackingLink(app, id) },
  ),

  /** For signals only: their ids come from the order itself, never from a buyer. */
  read_order_news: tool(async ({ app }, { id }: { id: string }): Promise<OrderView | null> => {
    const order = await readOrder(app, id);
    return order && viewOrder(app, order);
  }),

  /** Null for a signal that an earlier release posted, which names no payment. */
  read_payment_news: tool(async ({ app }, { orderId, paymentId }: { orderId: string; paymentId?: string }) => {
    const payment = (await readPayments(app, orderId)).find(({ id }) => id === paymentId);
    return payment ? { amountMinor: payment.amountMinor } : null;
  }),

  /** `proven` means that no code is needed. It answers alike whether or not any order has this address. */
  check_order_email: tool(
    async (
      { app, actor, refusals, once },
      typed: { email: string },
    ): Promise<Result<{ email: string; proven: boolean }>> => {
      const email = emailSchema.safeParse(typed.email).data;
      if (!email) return refuse("invalid", "invalid_email", t("refusal.invalid_email"));
      if ((await provenEmails(app, actor)).includes(email)) return ok({ email, proven: true });
      // A code goes only to an address that has an order, so a connected store has to be asked first.
      const asked =
        (await readConnection(app)) &&
        (await once(`store:${email}`, () => app.services.liveStore.findOrders({ emails: [email] })));
      return refusals.get("send_order_code") ?? (asked?.ok === false ? asked : ok({ email, proven: false }));
    },
  ),

  judge_code: tool(({ app, actor }, { typed }: { typed: string }) => judgeCode(app, { actor, code: typed })),

  takes_postcodes: tool(async ({ app }, _: null) => (await readSetting(app, orderAccessSetting)).statusByPostcode),

  /** Unguarded, since that staff have an order is more than its status. */
  judge_postcode: tool(({ app, actor }, guess: PostcodeGuess) => judgePostcode(app, actor, guess)),

  /** Copies the order of this number, whosever it is, and tells nothing of it. */
  read_number_from_store: tool(({ app }, { number }: { number: string }) =>
    app.services.liveStore.findOrders({ number }),
  ),
};

export const WRITES = {
  reopen_payment: writeKind<{ orderId: string }>({
    status: "deferred",
    apply: (tx, { orderId }) => reopenPayment(tx, orderId),
  }),

  send_order_code: writeKind<{ email: string }>({
    status: "deferred",
    apply: (tx, { email }, { actor }) => sendOrderCode(tx, actor, email),
  }),

  /** Counts a guess as `judge_postcode` judged it. */
  enter_postcode: writeKind<PostcodeGuess & { outcome: Verdict }>({
    apply: async (tx, { outcome, ...guess }, { actor }) =>
      (await checkPostcode(tx, actor, guess)) === outcome || JUDGED_OTHERWISE,
  }),

  /** Counts a guess as `judge_code` judged it. Guesses from other chats may have changed that since. */
  enter_code: writeKind<CodeCheck & { typed: string }>({
    stage(view, check) {
      if (check.outcome === "proven") view.actor = { ...view.actor, proof: check };
    },
    async apply(tx, { typed, outcome }, { actor }) {
      const check = await checkCode(tx, { actor, code: typed });
      return check.outcome === outcome || JUDGED_OTHERWISE;
    },
  }),
};
