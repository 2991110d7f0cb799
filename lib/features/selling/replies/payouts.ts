import { speech } from "@/lib/core/languages/speech";
import { formatMoney } from "@/lib/core/money";
import { choice } from "@/lib/core/vocabulary/choices";
import { type Balance, LEDGER_LABELS, type LedgerEntry, type PayoutStatus } from "@/lib/core/vocabulary/sellers";
import type { Surface } from "@/lib/core/vocabulary/surfaces";
import { buttons, phrase, template } from "@/lib/engine/template";
import { t } from "@/lib/features/selling/messages";
import { MY_BALANCE } from "./account";

type Amount = { amountMinor: number; currency: string };

function historyOf(entries: LedgerEntry[]): Surface[] {
  const rows = entries.map(({ at, kind, orderNumber, amountMinor, currency }) => [
    new Date(at).toLocaleDateString(speech().locale, { month: "short", day: "numeric", timeZone: "UTC" }),
    orderNumber ? t("seller.balance.entry", { entry: LEDGER_LABELS[kind], orderNumber }) : LEDGER_LABELS[kind],
    formatMoney(amountMinor, currency),
  ]);
  return rows.length > 0
    ? [{ kind: "table", columns: [t("column.date"), t("column.entries"), t("column.amount")], rows }]
    : [];
}

export const balanceShown = template(
  "seller.balance",
  1,
  ({ earnings }: { earnings: Balance & { entries: LedgerEntry[] } }) => {
    const { availableMinor, heldMinor, requestedMinor, currency, entries, others = [] } = earnings;
    const money = (minor: number): string => formatMoney(minor, currency);
    const sentences = [
      availableMinor < 0
        ? t("seller.balance.negative", { available: money(availableMinor) })
        : t("seller.balance", { available: money(availableMinor) }),
      heldMinor > 0 && t("seller.balance.held", { held: money(heldMinor) }),
      requestedMinor > 0 && t("seller.balance.requested", { requested: money(requestedMinor) }),
      ...others.map((other) => {
        const total = formatMoney(other.availableMinor + other.heldMinor + other.requestedMinor, other.currency);
        return t("seller.balance.otherCurrency", { currency: other.currency, total });
      }),
    ];
    const requests = [
      choice(t("button.payOutEverything"), { type: "seller_request_payout" }),
      choice(t("button.anotherAmount"), { type: "seller_payouts", ask: "amount" }),
    ];
    return {
      text: sentences.filter(Boolean).join(" "),
      surfaces: [
        ...historyOf(entries),
        buttons(...(availableMinor > 0 ? requests : []), choice(t("button.askOurTeam"), { type: "seller_ask_staff" })),
      ],
    };
  },
);

export const askAmount = template("seller.ask_amount", 1, ({ balance }: { balance: Balance }) => ({
  text: t("seller.ask_amount", { available: formatMoney(balance.availableMinor, balance.currency) }),
}));

export const amountUnread = phrase("seller.amount_unread", 1, (why: string) => ({ text: why }));

export const payoutRequested = template("seller.payout_requested", 1, ({ outcome }: { outcome: Amount }) => ({
  text: t("seller.payout_requested", { amount: formatMoney(outcome.amountMinor, outcome.currency) }),
  surfaces: [buttons(MY_BALANCE)],
}));

export const payoutSettled = template(
  "seller.payout_settled",
  1,
  ({
    news: { status, amountMinor, currency, note },
  }: {
    news: Amount & { status: PayoutStatus; note: string | null };
  }) => {
    const amount = formatMoney(amountMinor, currency);
    return {
      text:
        status === "paid"
          ? t("seller.payout_settled.paid", { amount, hasNote: Boolean(note), note })
          : t("seller.payout_settled.declined", { amount, note }),
      surfaces: [buttons(MY_BALANCE)],
    };
  },
);
