import { z } from "zod";
import { lazyFields } from "@/lib/core/languages/lazy-fields";
import { LIMITS } from "@/lib/core/limits";
import { t } from "@/lib/core/messages/sellers";

export const verificationStatusSchema = z.enum(["unverified", "in_review", "verified", "rejected"]);
export type VerificationStatus = z.infer<typeof verificationStatusSchema>;

export const VERIFICATION_LABELS = lazyFields<Record<VerificationStatus, string>>({
  unverified: () => t("verificationLabels.unverified"),
  in_review: () => t("verificationLabels.in_review"),
  verified: () => t("verificationLabels.verified"),
  rejected: () => t("verificationLabels.rejected"),
});

const detail = z
  .string()
  .trim()
  .max(LIMITS.businessDetailCharacters, {
    error: () => t("business.tooLong", { businessDetailCharacters: LIMITS.businessDetailCharacters }),
  });

/** Asked for in this order. */
export const businessSchema = z.object({
  legalName: detail.min(2, { error: () => t("nameTooShort") }),
  registration: detail
    .min(4, { error: () => t("business.registrationTooShort") })
    .regex(/\d/, { error: () => t("business.noDigits") }),
  address: detail.min(10, { error: () => t("business.addressTooShort") }),
  account: detail
    .min(6, { error: () => t("business.accountTooShort") })
    .regex(/[\d@]/, { error: () => t("business.badAccount") }),
});
export type Business = z.infer<typeof businessSchema>;

export const businessFieldSchema = businessSchema.keyof();
export type BusinessField = z.infer<typeof businessFieldSchema>;

export const BUSINESS_LABELS = lazyFields<Record<BusinessField, string>>({
  legalName: () => t("businessLabels.legalName"),
  registration: () => t("businessLabels.registration"),
  address: () => t("businessLabels.address"),
  account: () => t("businessLabels.account"),
});

export function missingDetail(business: Partial<Business>): BusinessField | undefined {
  return businessFieldSchema.options.find((field) => business[field] === undefined);
}

export type SellerStanding = { name: string; status: VerificationStatus; suspended: boolean };
export type SignedIn = SellerStanding & { sellerId: string };

/** `business` is what the seller has answered so far, and `changed` says that staff have not seen it like this. */
export type VerificationView = SellerStanding & { business: Partial<Business>; changed: boolean; note: string | null };

export const applicationStatusSchema = z.enum(["waiting", "approved", "declined"]);
export type ApplicationStatus = z.infer<typeof applicationStatusSchema>;

/** Asked for in this order: the name to sell under, and what they would sell. */
export const applicationSchema = z.object({
  business: z
    .string()
    .trim()
    .min(2, { error: () => t("nameTooShort") })
    .max(LIMITS.sellerNameCharacters, {
      error: () => t("application.nameTooLong", { sellerNameCharacters: LIMITS.sellerNameCharacters }),
    })
    .transform((name) => name.replace(/\s+/g, " ")),
  message: z
    .string()
    .trim()
    .min(2, { error: () => t("application.goodsTooShort") })
    .max(LIMITS.sellerMessageCharacters, {
      error: () => t("application.goodsTooLong", { sellerMessageCharacters: LIMITS.sellerMessageCharacters }),
    }),
});
export type Application = z.infer<typeof applicationSchema>;

/** `note` says why it was declined. */
export type ApplicationStanding = { status: ApplicationStatus; note: string | null };

export const payoutStatusSchema = z.enum(["requested", "paid", "declined"]);
export type PayoutStatus = z.infer<typeof payoutStatusSchema>;

export const PAYOUT_LABELS: Record<PayoutStatus, string> = {
  requested: "Requested",
  paid: "Paid",
  declined: "Declined",
};

const ledgerKindSchema = z.enum(["sale", "commission", "refund", "commission_returned", "payout", "payout_returned"]);
export type LedgerKind = z.infer<typeof ledgerKindSchema>;

export const LEDGER_LABELS = lazyFields<Record<LedgerKind, string>>({
  sale: () => t("ledger.sale"),
  commission: () => t("ledger.commission"),
  refund: () => t("ledger.refund"),
  commission_returned: () => t("ledger.commission_returned"),
  payout: () => t("ledger.payout"),
  payout_returned: () => t("ledger.payout_returned"),
});

/** `amountMinor` is positive where the shop comes to owe the seller more. */
export const ledgerEntrySchema = z.object({
  id: z.int(),
  kind: ledgerKindSchema,
  amountMinor: z.int(),
  currency: z.string(),
  orderNumber: z.string().nullable(),
  at: z.string(),
});
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;

/** The ledger's sum is `availableMinor` and `heldMinor` together. A requested payout has left it already. */
const sumsSchema = z.object({
  availableMinor: z.int(),
  heldMinor: z.int(),
  requestedMinor: z.int(),
  currency: z.string(),
});
/** `others` are the balances in other currencies, which a seller has only after the shop has changed its own. */
export const balanceSchema = sumsSchema.extend({ others: z.array(sumsSchema).optional() });
export type Balance = z.infer<typeof balanceSchema>;

/** An order as one seller may see it: their own lines, and the address only while they have something to send. */
export type Sale = {
  orderId: string;
  number: string;
  state: "to_ship" | "unpaid" | "waiting" | "shipped" | "cancelled";
  lines: { lineId: string; title: string; quantity: number; amountMinor: number; shipped: boolean }[];
  currency: string;
  address: string | null;
};
