import { formatMoney } from "@/lib/core/money";
import { listOf, sentences } from "@/lib/core/text";
import { ageOf, type OrderView } from "@/lib/core/vocabulary/order-view";
import type { Choice } from "@/lib/core/vocabulary/surfaces";
import type { OutputOf } from "@/lib/engine/flow";
import { buttons, phrase, template } from "@/lib/engine/template";
import { handedOver } from "@/lib/features/handoff";
import { howToTransfer, orderCard, orderLinks, refundNews, statusNews } from "@/lib/features/tracking";
import type { ProblemKind } from "./kinds";
import { t } from "./messages";

type OfOrder = { order: OrderView };

export const whatTheRecordShows = template("problem.record", 1, ({ order }: OfOrder) => ({
  text: sentences(t("problem.record"), statusNews(order)),
  surfaces: [orderCard(order), ...orderLinks(order)],
}));

export const paymentsOnRecord = template(
  "problem.payments",
  1,
  ({ order, payments }: OfOrder & { payments: OutputOf<"list_payments"> }) => {
    const money = (amountMinor: number): string => formatMoney(amountMinor, order.currency);
    const each = payments.map(({ amountMinor, at }) =>
      t("problem.payments.one", { amount: money(amountMinor), age: ageOf(at, order) }),
    );
    return {
      text: sentences(
        t("problem.payments", {
          number: order.number,
          total: money(order.totalMinor),
          count: payments.length,
          payments: listOf(each),
        }),
        refundNews(order),
        howToTransfer(order),
      ),
      surfaces: [orderCard(order), ...orderLinks({ ...order, parcels: [] })],
    };
  },
);

export const problemReported = template(
  "problem.reported",
  1,
  (
    { handoff }: { handoff: OutputOf<"read_handoff"> },
    { kind, items }: { kind: ProblemKind | "other"; items: readonly string[] },
  ) =>
    handedOver(
      t("problem.reported", { count: items.length, items: listOf(items) }),
      handoff.team,
      t("problem.reported.meanwhile", { kind }),
    ),
);

export const remedies = template(
  "problem.remedies",
  1,
  ({ order }: OfOrder, { lineIds, offered }: { lineIds: string[]; offered: Choice[] }) => ({
    text: t("problem.remedies", {
      items: listOf(order.lines.filter(({ id }) => lineIds.includes(id)).map(({ title }) => title)),
    }),
    surfaces: [buttons(...offered)],
  }),
);

export const addedToReport = phrase("problem.added", 1, (items: string[]) => ({
  text: t("problem.added", { items: listOf(items) }),
}));
