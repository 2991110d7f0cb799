import { type ActionKind, type BoundFact, withoutIds } from "@/lib/actions/kind";
import { lockCaps, needsReview } from "@/lib/commerce/orders/caps";
import { lockOrder } from "@/lib/commerce/orders/change-order";
import { balanceAfterEdit, lockGoods } from "@/lib/commerce/orders/edits/edit-order";
import { type PricedEdit, pricedByStore, priceEdit } from "@/lib/commerce/orders/edits/price-edit";
import type { Order } from "@/lib/commerce/orders/order";
import { sum } from "@/lib/commerce/quotes/shares";
import { formatMoney } from "@/lib/core/money";
import { ok, refuse } from "@/lib/core/result";
import type { Actor } from "@/lib/core/vocabulary/actor";
import type { StockLine } from "@/lib/core/vocabulary/catalog";
import { isOwing, type PaymentMethod } from "@/lib/core/vocabulary/orders";
import { amountRows, exemptLines, includedTax } from "@/lib/core/vocabulary/quotes";
import type { StoreAmounts } from "@/lib/core/vocabulary/store-changes";
import { storeCan } from "@/lib/core/vocabulary/stores";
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
import type { Ctx } from "@/lib/platform/context";
import { t } from "./messages";

/** `amounts` are a connected store's, which cannot be asked again under a lock. It is held to them when it is written to. */
type Request = NamedOrder & { lines: StockLine[]; amounts?: StoreAmounts };

type Snapshot = OrderState & {
  edit: PricedEdit;
  previousTotalMinor: number;
  paymentMethod: PaymentMethod | null;
  dueMinor: number;
  refundMinor: number;
};

/** An order that would then be past the caps is not sent back for review, since it holds stock and may be being paid. */
async function passesCaps(ctx: Ctx, actor: Actor, order: Order, { lines }: PricedEdit): Promise<boolean> {
  const added = sum(lines.map(({ quantity, before }) => quantity - before));
  if (added <= 0 || order.status === "needs_review" || !order.address) return false;
  return needsReview(ctx, actor, {
    id: order.id,
    address: order.address,
    lines: isOwing(order) ? lines : [{ quantity: added }],
  });
}

function labelOf({ title, before, quantity }: PricedEdit["lines"][number]): string {
  const change = before === quantity ? "same" : before === 0 ? "added" : quantity === 0 ? "removed" : "other";
  return t("line.change", { title, before, change });
}

function detailsOf({
  edit,
  currency,
  previousTotalMinor,
  paymentMethod,
  paymentStatus,
  dueMinor,
  refundMinor,
  atStore,
}: Snapshot): BoundFact[] {
  const money = (amountMinor: number): string => formatMoney(amountMinor, currency);
  const { lostCode } = edit;
  const due = t("summary.due", {
    amount: money(dueMinor),
    method: atStore ? "store" : paymentMethod,
    isExtra: paymentStatus !== "unpaid",
  });
  const payment =
    refundMinor > 0 ? t("summary.refund", { amount: money(refundMinor) }) : dueMinor > 0 ? due : t("summary.settled");
  return [
    ...includedTax(edit),
    ...exemptLines({ ...edit, lines: edit.lines.filter(({ quantity }) => quantity > 0) }),
    { id: "previous_total", label: t("label.totalBefore"), value: money(previousTotalMinor) },
    ...(lostCode
      ? [
          {
            id: "lost_code",
            label: t("label.code"),
            value: t("summary.lostCode", { code: lostCode.code, minimum: money(lostCode.minimumMinor) }),
          },
        ]
      : []),
    { id: "balance", label: t("label.whatHappens"), value: payment },
    ...approvalFacts({ atStore }),
  ];
}

export const editOrderKind: ActionKind<Request, Snapshot, ChangedOrder> = {
  ...ON_AN_ORDER,
  prefix: "edit",
  async lock(tx, actor, { orderId, lines }) {
    const order = await lockOrder(tx, orderId);
    if (order?.address) await lockCaps(tx, actor, order.address);
    if (order)
      await lockGoods(
        tx,
        order,
        lines.map(({ variantId }) => variantId),
      );
  },
  async read({ app: ctx, actor }, request) {
    const found = await readActorsOrder(ctx, actor, request);
    if (!found.ok) return found;
    const order = found.value;
    const { lines, amounts } = request;
    const priced = await (amounts && storeCan(order, "connected")
      ? pricedByStore(ctx, order, lines, amounts)
      : priceEdit(ctx, order, lines));
    if (!priced.ok) return priced;
    const standing = await standingFor(ctx, order, { type: "edit", lines, totalMinor: priced.value.totalMinor });
    if (!standing.ok) return standing;
    if (storeCan(order, "checkout") && (await passesCaps(ctx, actor, order, priced.value)))
      return refuse("conflict", "past_caps", t("refusal.past_caps"));
    const { totalMinor: previousTotalMinor, paymentMethod } = order;
    return ok({
      ...standing.value,
      ...balanceAfterEdit(order, priced.value),
      edit: priced.value,
      previousTotalMinor,
      paymentMethod,
    });
  },
  summary: (snapshot) => ({
    title: t("summary.title", { orderNumber: snapshot.orderNumber }),
    lines: snapshot.edit.lines.map((line) => ({
      label: labelOf(line),
      ...(line.quantity > 0 && { quantity: line.quantity, amountMinor: line.quantity * line.unitMinor }),
    })),
    amounts: withoutIds(amountRows(snapshot.edit)),
    details: withoutIds(detailsOf(snapshot)),
    totalMinor: snapshot.edit.totalMinor,
    currency: snapshot.currency,
    confirmLabel: t("confirm.changeOrder"),
  }),
  facts(snapshot) {
    const money = (amountMinor: number): string => formatMoney(amountMinor, snapshot.currency);
    return [
      ...snapshot.edit.lines.map(({ lineId, variantId, title, quantity, unitMinor }) => ({
        id: `line:${lineId ?? variantId}`,
        label: title,
        value: t("line.priced", { quantity, price: money(unitMinor) }),
      })),
      ...amountRows(snapshot.edit).map(({ amountMinor, ...row }) => ({ ...row, value: money(amountMinor) })),
      { id: "total", label: t("label.newTotal"), value: money(snapshot.edit.totalMinor) },
      ...detailsOf(snapshot),
      ...standingFacts(snapshot),
    ];
  },
  async execute(tx, consented) {
    const { request, snapshot } = consented;
    return (
      await changeOrder(tx, consented, { type: "edit", lines: request.lines, totalMinor: snapshot.edit.totalMinor })
    ).outcome;
  },
};
