import type { ActionKind } from "@/lib/actions/kind";
import { auditRule, ruleApproves } from "@/lib/commerce/orders/approval-rule";
import { SYSTEM } from "@/lib/commerce/orders/order";
import { readRefundTerms } from "@/lib/commerce/orders/queries/refund-terms";
import { approveRefund } from "@/lib/commerce/orders/refunds/decide-refund";
import { raiseRefund } from "@/lib/commerce/orders/refunds/raise-refund";
import { sum } from "@/lib/commerce/quotes/shares";
import { formatMoney } from "@/lib/core/money";
import { ok } from "@/lib/core/result";
import { listOf } from "@/lib/core/text";
import type { LineUnits, RefundLine } from "@/lib/core/vocabulary/orders";
import { type ReturnReason, reasonInWords } from "@/lib/core/vocabulary/returns";
import type { Summary } from "@/lib/core/vocabulary/surfaces";
import {
  authorOf,
  mustSucceed,
  type NamedOrder,
  ON_AN_ORDER,
  type OrderState,
  readActorsOrder,
  standingFacts,
  standingOf,
} from "@/lib/features/tracking";
import { storeOf } from "@/lib/stores/store-of";
import { t } from "./messages";

type Snapshot = OrderState & {
  lines: (RefundLine & { title: string })[];
  shippingMinor: number;
  amountMinor: number;
  reason: string;
  /** Absent otherwise, as in the snapshots of earlier releases. */
  approvedByRule?: true;
};

/** With the lines, they add up to the amount asked for. */
function amountsOf({ source, lines, shippingMinor, amountMinor }: Snapshot): Summary["amounts"] {
  const worthMinor = shippingMinor + sum(lines.map((line) => line.amountMinor));
  return [
    {
      label: storeOf({ source }).can.has("checkout") ? t("label.shipping") : t("label.shippingAndAdjustments"),
      amountMinor: shippingMinor,
    },
    { label: t("label.earlierRefunds"), amountMinor: amountMinor - worthMinor },
  ].filter((row) => row.amountMinor !== 0);
}

const OFFERED_REASONS = [
  "badFit",
  "changedMind",
  "damaged",
  "mistake",
  "neverArrived",
  "tooSlow",
  "wrongItem",
] as const;

function reasonOf({ reason }: Snapshot): string {
  return reasonInWords(
    reason,
    OFFERED_REASONS.map((key) => () => t(`reason.${key}`)),
  );
}

function whatHappens({ approvedByRule }: Snapshot): string {
  return t("summary.whatHappens", { approvedByRule: approvedByRule ?? false });
}

/** Without `lines`, everything that is left. */
type Request = NamedOrder & { lines?: LineUnits[]; reason: string; reasonKind?: ReturnReason };
type Requested = NamedOrder & Pick<Snapshot, "amountMinor" | "currency" | "approvedByRule"> & { refundId: string };

export const requestRefundKind: ActionKind<Request, Snapshot, Requested> = {
  ...ON_AN_ORDER,
  prefix: "refund",
  async read({ app: ctx, actor }, request) {
    const found = await readActorsOrder(ctx, actor, request);
    if (!found.ok) return found;
    const order = found.value;
    const price = await readRefundTerms(ctx, order, request.lines, request.reasonKind);
    if (!price.ok) return price;
    const titles = new Map(order.lines.map(({ id, title }) => [id, title]));
    const lines = price.value.lines.map((line) => ({ ...line, title: titles.get(line.lineId) ?? "" }));
    const approvedByRule = await ruleApproves(ctx, order, {
      amountMinor: price.value.amountMinor,
      reasonKind: request.reasonKind,
    });
    return ok({
      ...standingOf(order),
      ...price.value,
      lines,
      reason: request.reason,
      ...(approvedByRule && { approvedByRule }),
    });
  },
  summary: (snapshot) => ({
    title: t("summary.title", { orderNumber: snapshot.orderNumber }),
    lines: snapshot.lines.map(({ title, quantity, amountMinor }) => ({ label: title, quantity, amountMinor })),
    amounts: amountsOf(snapshot),
    details: [
      { label: t("label.reason"), value: reasonOf(snapshot) },
      { label: t("label.whatHappens"), value: whatHappens(snapshot) },
    ],
    totalMinor: snapshot.amountMinor,
    currency: snapshot.currency,
    confirmLabel: t("confirm.requestRefund"),
  }),
  facts: (snapshot) => [
    { id: "amount", label: t("label.refundAmount"), value: formatMoney(snapshot.amountMinor, snapshot.currency) },
    {
      id: "items",
      label: t("label.items"),
      value: listOf(
        snapshot.lines.map(({ title, quantity }) => t("line.item", { quantity, title })),
        "commas",
      ),
    },
    ...standingFacts(snapshot),
    { id: "reason", label: t("label.reason"), value: reasonOf(snapshot) },
    { id: "next", label: t("label.whatHappens"), value: whatHappens(snapshot) },
  ],
  async execute(tx, consented) {
    const { orderId, orderNumber, amountMinor, currency, reason, approvedByRule } = consented.snapshot;
    const { reasonKind } = consented.request;
    const order = mustSucceed(await readActorsOrder(tx, consented.actor, consented.request));
    const lines = consented.snapshot.lines.map(({ title: _, ...line }) => line);
    const refund = await raiseRefund(tx, order, { amountMinor, lines, reason, reasonKind }, authorOf(consented));
    if (approvedByRule) {
      mustSucceed(await approveRefund(tx, refund.id, {}, SYSTEM));
      await auditRule(tx, order, { refundId: refund.id, amountMinor, reasonKind });
    }
    return { orderId, orderNumber, refundId: refund.id, amountMinor, currency, approvedByRule };
  },
};
