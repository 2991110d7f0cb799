import { z } from "zod";
import { isCountry } from "@/lib/core/addresses/countries";
import { regionOf } from "@/lib/core/addresses/regions";
import { DEFAULT_LABELS } from "@/lib/core/messages/labels";
import { type PaymentMethod, paymentMethodSchema } from "@/lib/core/vocabulary/orders";
import { returnReasonSchema } from "@/lib/core/vocabulary/returns";
import { ADMINS, SHOP_STAFF } from "@/lib/core/vocabulary/staff";
import { setting } from "./setting";

const amountMinor = z.int("Enter an amount such as 4.50, or 0").min(0).max(1e12);
const percent = z
  .number("Enter a percentage from 0 to 100")
  .min(0)
  .max(100)
  .multipleOf(0.0001, "Use at most four decimal places");
const country = z.string().refine(isCountry, "Choose a country, such as US");

function distinct(keys: string[]): boolean {
  return new Set(keys.map((key) => key.toUpperCase())).size === keys.length;
}

const shippingMethodSchema = z.object({
  name: z.string().trim().min(1, "Give the method a name").max(60),
  /** Empty means everywhere. */
  countries: z.array(country).max(250).default([]),
  priceMinor: amountMinor.default(0),
  /** Free once the goods, after any discount, come to this much. */
  freeFromMinor: amountMinor.nullable().default(null),
  /** Such as "3 to 5 working days". */
  estimate: z.string().trim().max(60).default(""),
});
export type ShippingMethod = z.infer<typeof shippingMethodSchema>;

export const shippingSetting = setting(
  "shipping",
  z.object({
    /** The first one that serves a country is its default. */
    methods: z
      .array(shippingMethodSchema)
      .min(1, "Keep at least one shipping method")
      .max(20)
      .refine((methods) => distinct(methods.map(({ name }) => name)), "Give each method its own name")
      .default([
        { name: DEFAULT_LABELS.shippingMethod, countries: [], priceMinor: 0, freeFromMinor: null, estimate: "" },
      ]),
  }),
);

const taxRateSchema = z
  .object({ country, region: z.string().trim().max(60).default(""), percent })
  // A misspelt state would never match an address, and its buyers would pay the wrong tax unnoticed.
  .refine((rate) => rate.region === "" || regionOf(rate.country, rate.region) !== null, {
    path: ["region"],
    error: "That is not a state or province of this country",
  });

export const taxSetting = setting(
  "tax",
  z.object({
    label: z.string().trim().min(1, "Give the tax a name").max(30).default(DEFAULT_LABELS.tax),
    mode: z.enum(["added", "included"]).default("added"),
    /** Applies wherever `rates` has no entry. */
    percent: percent.default(0),
    /** A region's rate wins over its country's. */
    rates: z
      .array(taxRateSchema)
      .max(400)
      .refine(
        (rates) => distinct(rates.map((rate) => `${rate.country} ${regionOf(rate.country, rate.region) ?? ""}`)),
        "Give each place one rate",
      )
      .default([]),
    onShipping: z.boolean().default(false),
  }),
);

const uses = z.int("Enter a whole number from 1, or leave it empty").min(1).max(1_000_000).nullable().default(null);

const discountSchema = z
  .object({
    code: z
      .string()
      .trim()
      .toUpperCase()
      .regex(/^[A-Z0-9][A-Z0-9_-]{2,39}$/, "A code is 3 to 40 letters, digits or hyphens"),
    percentOff: percent.default(0),
    amountOffMinor: amountMinor.default(0),
    freeShipping: z.boolean().default(false),
    minimumMinor: amountMinor.default(0),
    /** The last day it works, in the shop's time zone. */
    lastDay: z.iso.date().nullable().default(null),
    /** How many orders may have it, in all and for one email. A cancelled order gives its use back. */
    maxUses: uses,
    maxUsesPerEmail: uses,
  })
  .refine(({ percentOff, amountOffMinor, freeShipping }) => percentOff > 0 || amountOffMinor > 0 || freeShipping, {
    path: ["percentOff"],
    error: "A code must take something off",
  });
export type Discount = z.infer<typeof discountSchema>;

export const discountsSetting = setting(
  "discounts",
  z.object({
    codes: z
      .array(discountSchema)
      .max(200)
      .refine((codes) => distinct(codes.map(({ code }) => code)), "Each code can be listed once")
      .default([]),
  }),
  ADMINS,
  // Whoever knows a code can spend it.
  SHOP_STAFF,
);

export const paymentSetting = setting(
  "payment",
  z.object({
    methods: z
      .array(paymentMethodSchema)
      .max(3)
      .refine((methods) => methods.length > 0, "Keep at least one way to pay")
      .default(["on_delivery", "online"]),
    /** Shown to the buyer with the order and on its receipt. */
    transferInstructions: z.string().trim().max(500).default(""),
    /** How long an online order keeps its stock unpaid. Stripe takes 30 minutes to 24 hours. */
    onlineMinutes: z.int("Enter 35 to 1,380 minutes").min(35).max(1380).default(60),
  }),
);

export const returnsSetting = setting(
  "returns",
  z.object({
    /** Counted from delivery. */
    windowDays: z.int("Enter 0 to 3,650 days").min(0).max(3650).default(30),
    /** A parcel that nobody marks delivered counts as delivered this long after it was sent. */
    transitDays: z.int("Enter 0 to 365 days").min(0).max(365).default(7),
    /** What an agent may refund on one order in all. Above it an administrator decides. */
    agentRefundLimitMinor: amountMinor.default(10_000),
    /** The buyer gets both when a return or an exchange is approved. */
    instructions: z.string().trim().max(600).default(""),
    returnAddress: z.string().trim().max(300).default(""),
    /** How long a replacement is kept out of stock for an exchange. */
    exchangeHoldDays: z.int("Enter 1 to 90 days").min(1).max(90).default(14),
    /** A buyer's request is approved without staff if it keeps within all of the next three. */
    autoApprove: z.boolean().default(false),
    /** For all of one order's refunds and exchanges together. */
    autoApproveUpToMinor: amountMinor.default(2500),
    autoApproveReasons: z.array(returnReasonSchema).max(5).default(["misfit", "unwanted"]),
    /** Counted from when the order was placed. */
    autoApproveDays: z.int("Enter 1 to 3,650 days").min(1).max(3650).default(14),
  }),
);

/** The ways a buyer can pay, the default first. Paying online needs Stripe's keys. */
export function offeredPaymentMethods(enabled: readonly PaymentMethod[], hasStripe: boolean): PaymentMethod[] {
  return paymentMethodSchema.options.filter((method) => enabled.includes(method) && (method !== "online" || hasStripe));
}
