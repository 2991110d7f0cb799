import { type ActionKind, type BoundFact, withoutIds } from "@/lib/actions/kind";
import { auditRule, ruleApproves } from "@/lib/commerce/orders/approval-rule";
import { lockOrder } from "@/lib/commerce/orders/change-order";
import { lockGoods } from "@/lib/commerce/orders/edits/edit-order";
import { approveExchange } from "@/lib/commerce/orders/exchanges/move-exchange";
import { type PricedExchange, priceExchange } from "@/lib/commerce/orders/exchanges/price-exchange";
import { SYSTEM } from "@/lib/commerce/orders/order";
import { whyNotReturnable } from "@/lib/commerce/orders/queries/refund-terms";
import { sum } from "@/lib/commerce/quotes/shares";
import { formatMoney } from "@/lib/core/money";
import { ok } from "@/lib/core/result";
import { returnsSetting } from "@/lib/core/settings/orders";
import type { PaymentMethod } from "@/lib/core/vocabulary/orders";
import { type ReturnReason, reasonInWords, type Swap } from "@/lib/core/vocabulary/returns";
import {
  approvalFacts,
  type ChangedOrder,
  changeOrder,
  mustSucceed,
  type NamedOrder,
  ON_AN_ORDER,
  type OrderState,
  readActorsOrder,
  standingFacts,
  standingFor,
} from "@/lib/features/tracking";
import { readFreshSetting } from "@/lib/platform/settings/read";
import { t } from "./messages";

type Reason = { reason: string; reasonKind?: ReturnReason };
type Request = NamedOrder & Reason & { lines: Swap[] };

type Snapshot = OrderState &
  Reason & {
    lines: (PricedExchange["lines"][number] & { from: string })[];
    differenceMinor: number;
    paymentMethod: PaymentMethod | null;
    holdDays: number;
    approvedByRule: boolean;
  };

function worthOf(lines: PricedExchange["lines"]): number {
  return sum(lines.map(({ amountMinor }) => amountMinor));
}

function detailsOf({
  differenceMinor,
  currency,
  paymentMethod: method,
  reason,
  holdDays,
  approvedByRule,
  atStore,
}: Snapshot): BoundFact[] {
  const amount = formatMoney(Math.abs(differenceMinor), currency);
  const way = differenceMinor === 0 ? "none" : differenceMinor < 0 ? "back" : atStore ? "store" : method;
  const next = {
    id: "next",
    label: t("label.whatHappens"),
    value: t("summary.whatHappens", { days: holdDays, approvedByRule }),
  };
  return [
    { id: "difference", label: t("label.difference"), value: t("summary.difference", { amount, way }) },
    { id: "reason", label: t("label.reason"), value: reasonInWords(reason, [() => t("reason.notGiven")]) },
    ...(atStore ? approvalFacts({ atStore }) : [next]),
  ];
}

export const requestExchangeKind: ActionKind<
  Request,
  Snapshot,
  ChangedOrder & { exchangeId?: string; approvedByRule: boolean }
> = {
  ...ON_AN_ORDER,
  prefix: "exchange",
  async lock(tx, _, { orderId, lines }) {
    const order = await lockOrder(tx, orderId);
    if (order)
      await lockGoods(
        tx,
        order,
        lines.flatMap(({ variantId }) => variantId ?? []),
      );
  },
  async read({ app: ctx, actor }, request) {
    const { reason, reasonKind } = request;
    const found = await readActorsOrder(ctx, actor, request);
    if (!found.ok) return found;
    const order = found.value;
    const priced = await priceExchange(ctx, order, request.lines);
    if (!priced.ok) return priced;
    const refusal = await whyNotReturnable(ctx, order, request.lines, reasonKind);
    if (refusal) return refusal;
    const standing = await standingFor(ctx, order, { type: "exchange", lines: request.lines, reason, reasonKind });
    if (!standing.ok) return standing;
    const { lines, differenceMinor } = priced.value;
    return ok({
      ...{ ...standing.value, reason, reasonKind, differenceMinor, paymentMethod: order.paymentMethod },
      lines: lines.map((line) => ({ ...line, from: order.lines.find(({ id }) => id === line.lineId)?.title ?? "" })),
      holdDays: (await readFreshSetting(ctx, returnsSetting)).exchangeHoldDays,
      approvedByRule:
        !standing.value.atStore && (await ruleApproves(ctx, order, { amountMinor: worthOf(lines), reasonKind })),
    });
  },
  summary: (snapshot) => ({
    title: t("summary.title", { orderNumber: snapshot.orderNumber }),
    lines: snapshot.lines.flatMap(({ from, title, quantity, amountMinor, differenceMinor }) => [
      { label: t("line.goesBack", { title: from }), quantity, amountMinor: 0 - amountMinor },
      { label: t("line.comes", { title }), quantity, amountMinor: amountMinor + differenceMinor },
    ]),
    amounts: [],
    details: withoutIds(detailsOf(snapshot)),
    totalMinor: snapshot.differenceMinor,
    currency: snapshot.currency,
    confirmLabel: t("confirm.requestExchange"),
  }),
  facts: (snapshot) => [
    ...snapshot.lines.map(({ lineId, from, title, quantity }) => ({
      id: `line:${lineId}`,
      label: from,
      value: t("line.item", { quantity, title }),
    })),
    ...detailsOf(snapshot),
    ...standingFacts(snapshot),
  ],
  async execute(tx, consented) {
    const { orderId, orderNumber, lines, reason, reasonKind, approvedByRule } = consented.snapshot;
    const { order, outcome } = await changeOrder(tx, consented, {
      type: "exchange",
      lines: consented.request.lines,
      reason,
      reasonKind,
    });
    const exchangeId = order.exchanges.find(({ actionId }) => actionId === consented.actionId)?.id;
    if (exchangeId && approvedByRule) {
      mustSucceed(await approveExchange(tx, exchangeId, {}, SYSTEM));
      await auditRule(
        tx,
        { id: orderId, number: orderNumber },
        { exchangeId, amountMinor: worthOf(lines), reasonKind },
      );
    }
    return { ...outcome, exchangeId, approvedByRule };
  },
};
