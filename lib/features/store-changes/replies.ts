import { formatMoney } from "@/lib/core/money";
import { inSentence, sentences } from "@/lib/core/text";
import { returnDirections } from "@/lib/core/vocabulary/order-view";
import { PAYMENT_STATUS_LABELS } from "@/lib/core/vocabulary/orders";
import type { BoundOrder } from "@/lib/core/vocabulary/store-changes";
import type { Surface } from "@/lib/core/vocabulary/surfaces";
import type { OutputOf } from "@/lib/engine/flow";
import { buttons, template } from "@/lib/engine/template";
import { handedOver } from "@/lib/features/handoff";
import { orderCard, orderLinks, personAbout, refundNews, statusNews } from "@/lib/features/tracking";
import { t } from "./messages";
import type { ChangeView } from "./tools";

type OfChange = { change: ChangeView };

function named({ type, order }: ChangeView): { number: string; what: string } {
  return { number: order.number, what: t("change.what", { type }) };
}

/** So that the old button says what became of it. */
function ending({ actionId }: ChangeView, status: "completed" | "failed"): Surface[] {
  return actionId ? [{ kind: "action_status", actionId, status }] : [];
}

export const changeWaits = template("change.waiting", 1, ({ change: { status, order } }: OfChange) => ({
  text: t("change.waiting", { number: order.number, needsApproval: status === "awaiting_approval" }),
}));

export const changeDone = template("change.done", 1, ({ change }: OfChange) => {
  const { type, order } = change;
  const { number, currency, dueMinor } = order;
  const said = sentences(
    t("change.done", { type, number, total: formatMoney(order.totalMinor, currency) }),
    type === "edit" && dueMinor !== undefined && t("change.done.due", { amount: formatMoney(dueMinor, currency) }),
    (type === "cancel" || type === "edit") && refundNews(order),
  );
  return {
    text: [said, type === "exchange" && returnDirections(order)].filter(Boolean).join("\n\n"),
    surfaces: [...ending(change, "completed"), orderCard(order), ...(type === "edit" ? orderLinks(order) : [])],
  };
});

export const orderMovedOn = template("change.changed", 1, ({ change }: OfChange) => {
  const { order } = change;
  const now: Record<keyof BoundOrder, string> = {
    status: statusNews(order),
    payment: t("change.changed.payment", { payment: inSentence(PAYMENT_STATUS_LABELS[order.paymentStatus]) }),
    total: t("change.changed.total", { total: formatMoney(order.totalMinor, order.currency) }),
    items: t("change.changed.items"),
    address: t("change.changed.address"),
  };
  return {
    text: t("change.changed", { ...named(change), changes: sentences(...change.changed.map((fact) => now[fact])) }),
    surfaces: [...ending(change, "failed"), orderCard(order), ...orderLinks(order), buttons(personAbout(order.number))],
  };
});

export const changeDeclined = template("change.declined", 1, ({ change }: OfChange) => ({
  text: t("change.declined", { ...named(change), message: change.note }),
  surfaces: [...ending(change, "failed"), buttons(personAbout(change.order.number))],
}));

export const changeRefused = template(
  "change.refused",
  1,
  ({ change, handoff }: OfChange & { handoff: OutputOf<"read_handoff"> }) => {
    const { text, surfaces = [] } = handedOver(t("change.refused", named(change)), handoff.team, "");
    return { text, surfaces: [...ending(change, "failed"), ...surfaces] };
  },
);
