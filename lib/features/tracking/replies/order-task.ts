import { sentences } from "@/lib/core/text";
import type { Proposal } from "@/lib/core/vocabulary/action";
import { choice } from "@/lib/core/vocabulary/choices";
import { buyerHasPaid, type OrderView } from "@/lib/core/vocabulary/order-view";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import type { OutputOf } from "@/lib/engine/flow";
import { confirmationOf } from "@/lib/engine/replies";
import { buttons, template } from "@/lib/engine/template";
import { handedOver } from "@/lib/features/handoff";
import { t } from "@/lib/features/tracking/messages";
import { refundNews } from "./status";

export function personAbout(orderNumber: string): Choice {
  return choice(t("button.talkToPerson"), { type: "request_human", orderNumber });
}

export const checkAndConfirm = template(
  "order.check_and_confirm",
  1,
  ({ proposal }: { proposal: Proposal }, options: Choice[]) => ({
    text: t("order.check_and_confirm", { confirmLabel: proposal.summary.confirmLabel }),
    surfaces: [confirmationOf(proposal), ...(options.length > 0 ? [buttons(...options)] : [])],
  }),
);

export const tooLateTo = template(
  "order.too_late",
  1,
  ({ order }: { order: OrderView }, what: "cancel" | "readdress" | "edit") => {
    const { number: orderNumber, status } = order;
    if (status === "cancelled")
      return { text: sentences(t("order.too_late.cancelled", { orderNumber }), refundNews(order)) };
    const paid = buyerHasPaid(order);
    return {
      text: sentences(
        t("order.too_late", { orderNumber, status, what }),
        paid ? t("order.too_late.paid") : t("order.too_late.unpaid"),
      ),
      surfaces: [
        buttons(
          ...(paid ? [choice(t("button.returnIt"), { type: "request_refund", orderNumber })] : []),
          ...(what === "edit" ? [choice(t("button.exchange"), { type: "exchange_item", orderNumber })] : []),
          personAbout(orderNumber),
        ),
      ],
    };
  },
);

export const cannotChange = template(
  "order.cannot_change",
  1,
  ({ refusal }: { refusal: { message: string } }, options: Choice[]) => ({
    text: refusal.message,
    surfaces: [buttons(...options)],
  }),
);

export const passedToStaff = template(
  "order.passed_to_staff",
  1,
  ({ handoff, order }: { handoff: OutputOf<"read_handoff">; order: OrderView }) =>
    handedOver(t("order.passed_to_staff", { number: order.number }), handoff.team, ""),
);
