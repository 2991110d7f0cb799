import { z } from "zod";
import { isCurrency } from "@/lib/core/currencies";
import { DEFAULT_LABELS } from "@/lib/core/messages/labels";
import { emailSchema } from "@/lib/core/vocabulary/mail";
import { setting } from "./setting";

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

export const shopSetting = setting(
  "shop",
  z.object({
    name: z.string().trim().min(1).max(80).default(DEFAULT_LABELS.shopName),
    greeting: z.string().trim().min(1).max(300).default(DEFAULT_LABELS.greeting),
    colour: z
      .string()
      .regex(/^#[0-9a-f]{6}$/i, "Use a colour such as #0f766e")
      .default("#0f766e"),
    currency: z.string().refine(isCurrency, "Use a currency code such as USD").default("USD"),
    timeZone: z.string().refine(isTimeZone, "Use a time zone such as Europe/Paris").default("UTC"),
    /** Those that buyers are served in. The first is for a buyer whose own is not among them. */
    languages: z
      .array(z.string().regex(/^[a-z]{2,3}$/, "Use a language code such as es"))
      .min(1)
      .max(20)
      .refine((codes) => new Set(codes).size === codes.length, "Name each language once")
      .default(["en"]),
  }),
);

export const mailSetting = setting(
  "mail",
  z.object({
    /** Null leaves answers to go to MAIL_FROM. */
    replyTo: emailSchema.nullable().default(null),
  }),
);

/** Ways to an order besides a code by email. */
export const orderAccessSetting = setting(
  "order-access",
  z.object({
    /** The email in a host site's signed token counts as proven. */
    siteVouchesForEmail: z.boolean().default(false),
    /** An order's number with its postcode shows its status, and nothing else. */
    statusByPostcode: z.boolean().default(false),
  }),
);

export const retentionDaysSchema = z.int().min(1).max(36_500);

export const retentionSetting = setting(
  "retention",
  z.object({
    /** A conversation is blanked once it has been silent this long. Null keeps it for ever. */
    conversationDays: retentionDaysSchema.nullable().default(null),
  }),
);

export const sellersSetting = setting(
  "sellers",
  z.object({
    /** Whether anyone may apply to sell, in the chat. */
    applications: z.boolean().default(false),
  }),
);

export const signInSetting = setting(
  "sign-in",
  z.object({
    /** A member who has no second factor can do nothing in the console but set one up. API keys are not affected. */
    requireSecondFactor: z.boolean().default(false),
  }),
);

/** A shop that needs no widget or no colleague can put the first-day checklist away. */
export const checklistSetting = setting("checklist", z.object({ hidden: z.boolean().default(false) }));

/** Kept by the product itself, so it is not in the registry that the console edits. */
export const sampleSetting = setting(
  "sample",
  z.object({ status: z.enum(["undecided", "filling", "present", "absent"]).default("undecided") }),
);

/** The one of the shop's languages that its products are indexed in. Kept by the product itself too. */
export const catalogLanguageSetting = setting("catalog-language", z.object({ language: z.string().default("en") }));
