import { z } from "zod";
import { lazyFields } from "@/lib/core/languages/lazy-fields";
import { retold } from "@/lib/core/languages/speech";
import { trackingText as t } from "@/lib/core/messages/words";
import type { RefundLine } from "./orders";

/** What kind of reason a buyer gave. Their own words are kept beside it. */
export const returnReasonSchema = z.enum(["faulty", "wrong", "misfit", "unwanted", "late"]);
export type ReturnReason = z.infer<typeof returnReasonSchema>;

export const RETURN_REASON_LABELS = lazyFields<Record<ReturnReason, string>>({
  faulty: () => t("returnReason.faulty"),
  wrong: () => t("returnReason.wrong"),
  misfit: () => t("returnReason.misfit"),
  unwanted: () => t("returnReason.unwanted"),
  late: () => t("returnReason.late"),
});

/** Final sale rules out a change of mind, and not a fault of the shop's. */
export function isShopsFault(reason: ReturnReason | null | undefined): boolean {
  return reason === "faulty" || reason === "wrong" || reason === "late";
}

export const exchangeStatusSchema = z.enum(["requested", "approved", "received", "shipped", "rejected"]);
export type ExchangeStatus = z.infer<typeof exchangeStatusSchema>;

export const OPEN_EXCHANGE_STATUSES: ExchangeStatus[] = ["requested", "approved", "received"];

export const EXCHANGE_STATUS_LABELS = lazyFields<Record<ExchangeStatus, string>>({
  requested: () => t("exchangeStatus.requested"),
  approved: () => t("exchangeStatus.approved"),
  received: () => t("exchangeStatus.received"),
  shipped: () => t("exchangeStatus.shipped"),
  rejected: () => t("exchangeStatus.rejected"),
});

/** So many units of a line, for as many of `variantId`. Without it, they are replaced like for like. */
export const swapSchema = z.object({
  lineId: z.string().max(60),
  quantity: z.int().positive(),
  variantId: z.string().max(60).optional(),
});
export type Swap = z.infer<typeof swapSchema>;

/** `amountMinor` is what was paid for the units that go back. The difference includes its tax. */
export type ExchangeLine = RefundLine & {
  variantId: string;
  sku: string;
  title: string;
  differenceMinor: number;
  differenceTaxMinor: number;
};

/** A stored reason for its buyer to read. It is their own words, one of the labels above, or one of `offered`. */
export function reasonInWords(reason: string, offered: (() => string)[]): string {
  const labels = Object.keys(RETURN_REASON_LABELS).map((kind) => () => RETURN_REASON_LABELS[kind as ReturnReason]);
  return retold(reason, [...offered, ...labels]);
}
