import { sum } from "@/lib/commerce/quotes/shares";
import { returnsSetting } from "@/lib/core/settings/orders";
import { shopSetting } from "@/lib/core/settings/shop";
import { isCashWithCourier } from "@/lib/core/vocabulary/order-view";
import { isStanding } from "@/lib/core/vocabulary/orders";
import type { ReturnReason } from "@/lib/core/vocabulary/returns";
import { movesMoney } from "@/lib/core/vocabulary/stores";
import { audit } from "@/lib/identity/audit";
import type { Ctx, Tx } from "@/lib/platform/context";
import { readFreshSetting, readFreshSettings } from "@/lib/platform/settings/read";
import { type Order, standingExchanges } from "./order";

/** `amountMinor` is what was paid for the goods. */
type Request = { amountMinor: number; reasonKind?: ReturnReason };

/** Whether the shop's rule approves a buyer's request without staff. Its limit is on the order, so that asking in parts gains nothing. */
export async function ruleApproves(ctx: Ctx, order: Order, { amountMinor, reasonKind }: Request): Promise<boolean> {
  const [rule, { currency }] = await readFreshSettings(ctx, returnsSetting, shopSetting);
  const earlier = [
    ...order.refunds.filter((refund) => refund.cause === "claim" && isStanding(refund)),
    ...standingExchanges(order).flatMap(({ lines }) => lines),
  ];
  return (
    rule.autoApprove &&
    movesMoney(order) &&
    !isCashWithCourier(order) &&
    order.currency === currency &&
    reasonKind !== undefined &&
    rule.autoApproveReasons.includes(reasonKind) &&
    ctx.now().getTime() - order.placedAt.getTime() <= rule.autoApproveDays * 86_400_000 &&
    amountMinor + sum(earlier.map((each) => each.amountMinor)) <= rule.autoApproveUpToMinor
  );
}

/** With the rule as it stood, since no person answers for this approval. */
export async function auditRule(
  tx: Tx,
  { id, number }: Pick<Order, "id" | "number">,
  request: Request & { refundId?: string; exchangeId?: string },
): Promise<void> {
  const { autoApproveUpToMinor, autoApproveReasons, autoApproveDays } = await readFreshSetting(tx, returnsSetting);
  const rule = { autoApproveUpToMinor, autoApproveReasons, autoApproveDays };
  await audit(tx, { id: null, name: "The returns rule" }, "order.approved_by_rule", id, {
    number,
    ...request,
    ...rule,
  });
}
