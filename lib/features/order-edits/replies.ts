import { LIMITS } from "@/lib/core/limits";
import { formatMoney } from "@/lib/core/money";
import { sentences } from "@/lib/core/text";
import { amountToPay, type OrderView } from "@/lib/core/vocabulary/order-view";
import { isOwing } from "@/lib/core/vocabulary/orders";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import { buttons, phrase, template } from "@/lib/engine/template";
import { howToTransfer, orderCard, orderLinks, refundNews } from "@/lib/features/tracking";
import { t } from "./messages";

type OfOrder = { order: OrderView };

export const whatToChange = template("edit.what", 1, ({ order }: OfOrder, offered: Choice[]) => ({
  text: t("edit.what", { number: order.number }),
  surfaces: [orderCard(order), buttons(...offered)],
}));

export const badQuantity = phrase("edit.bad_quantity", 1, () => ({
  text: t("edit.bad_quantity", { most: LIMITS.lineQuantity }),
}));

export const cannotBeHad = template("edit.no_longer_sold", 1, (_: { read: unknown }) => ({
  text: t("edit.no_longer_sold"),
}));

export const lastItemGoes = template("edit.last_item", 1, ({ order }: OfOrder) => ({
  text: t("edit.last_item", { number: order.number }),
}));

export const editDone = template("edit.done", 1, ({ order }: OfOrder, by: "buyer" | "other") => {
  const { number, currency, paymentMethod: method, status, howToPay } = order;
  const isDue = isOwing(order) && status === "placed";
  return {
    text: sentences(
      t("edit.done", { number, by, total: formatMoney(order.totalMinor, currency) }),
      isDue &&
        t("edit.done.due", { method, hasLink: howToPay !== null, amount: formatMoney(amountToPay(order), currency) }),
      refundNews(order),
      howToTransfer(order),
    ),
    surfaces: [orderCard(order), ...orderLinks(order)],
  };
});
