import { type ActionKind, type BoundFact, withoutIds } from "@/lib/actions/kind";
import { formatMoney } from "@/lib/core/money";
import { ok } from "@/lib/core/result";
import { listOf } from "@/lib/core/text";
import type { Summary } from "@/lib/core/vocabulary/surfaces";
import {
  approvalFacts,
  type ChangedOrder,
  changeOrder,
  type NamedOrder,
  ON_AN_ORDER,
  type OrderState,
  readActorsOrder,
  standingFacts,
  standingFor,
} from "@/lib/features/tracking";
import { storeOf } from "@/lib/stores/store-of";
import { t } from "./messages";

type Snapshot = OrderState & { lines: Summary["lines"]; totalMinor: number; refundMinor?: number };

function detailsOf(snapshot: Snapshot): BoundFact[] {
  const { totalMinor, refundMinor, currency } = snapshot;
  const done = refundMinor ? t("summary.refunded", { amount: formatMoney(refundMinor, currency) }) : t("summary.done");
  return [
    { id: "total", label: t("label.orderTotal"), value: formatMoney(totalMinor, currency) },
    {
      id: "next",
      label: t("label.whatHappens"),
      value: storeOf(snapshot).can.has("cancel") ? done : t("summary.requested"),
    },
    ...approvalFacts(snapshot),
  ];
}

export const cancelOrderKind: ActionKind<NamedOrder, Snapshot, ChangedOrder> = {
  ...ON_AN_ORDER,
  prefix: "cancel",
  async read({ app: ctx, actor }, request) {
    const found = await readActorsOrder(ctx, actor, request);
    if (!found.ok) return found;
    const order = found.value;
    const standing = await standingFor(ctx, order, { type: "cancel" });
    if (!standing.ok) return standing;
    const lines = order.lines.map(({ title, quantity }) => ({ label: title, quantity }));
    const refundMinor = standing.value.atStore && order.paidMinor - order.refundedMinor;
    return ok({ ...standing.value, lines, totalMinor: order.totalMinor, ...(refundMinor && { refundMinor }) });
  },
  summary: (snapshot) => ({
    title: t("summary.title", { orderNumber: snapshot.orderNumber }),
    lines: snapshot.lines,
    amounts: [],
    details: withoutIds(detailsOf(snapshot)),
    totalMinor: null,
    currency: snapshot.currency,
    confirmLabel: storeOf(snapshot).can.has("cancel") ? t("confirm.cancelOrder") : t("confirm.requestCancellation"),
  }),
  facts: (snapshot) => [
    ...standingFacts(snapshot),
    {
      id: "items",
      label: t("label.items"),
      value: listOf(
        snapshot.lines.map(({ label, quantity }) => t("line.item", { quantity, title: label })),
        "commas",
      ),
    },
    ...detailsOf(snapshot),
  ],
  execute: async (tx, consented) => (await changeOrder(tx, consented, { type: "cancel" })).outcome,
};
