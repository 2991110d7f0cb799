import { z } from "zod";
import { cartLineSchema, productCardSchema } from "./catalog";

const choiceSchema = z.object({ label: z.string(), value: z.string() });
export type Choice = z.infer<typeof choiceSchema>;

/** What a buyer is asked to consent to, exactly as it is shown and bound in the digest. */
export const summarySchema = z.object({
  title: z.string(),
  lines: z.array(z.object({ label: z.string(), quantity: z.int().optional(), amountMinor: z.int().optional() })),
  /** Subtotal, shipping, discount and tax: the amounts between the lines and the total. */
  amounts: z.array(z.object({ label: z.string(), amountMinor: z.int() })),
  /** `personal` marks a value that traces must not show. */
  details: z.array(z.object({ label: z.string(), value: z.string(), personal: z.boolean().optional() })),
  totalMinor: z.int().nullable(),
  currency: z.string(),
  /** The verb on the button, such as "Place order". */
  confirmLabel: z.string(),
});
export type Summary = z.infer<typeof summarySchema>;

const formFieldSchema = z.object({
  name: z.string(),
  label: z.string(),
  type: z.enum(["text", "email", "tel", "country", "textarea"]),
  required: z.boolean(),
  /** An HTML autofill token, such as "shipping postal-code". */
  autocomplete: z.string().optional(),
});
export type FormField = z.infer<typeof formFieldSchema>;

/** What a buyer sent over a channel, other than a photo that was kept. Only a `kept` file has the last three fields. */
export const sentFileSchema = z.object({
  type: z.enum(["photo", "document", "video", "audio", "voice", "sticker"]),
  outcome: z.enum(["kept", "too_large", "too_many", "unavailable"]),
  fileName: z.string().optional(),
  attachmentId: z.string().optional(),
  mediaType: z.string().optional(),
  bytes: z.int().optional(),
});
export type SentFile = z.infer<typeof sentFileSchema>;

export const surfaceSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("products"),
    items: z.array(productCardSchema.extend({ add: choiceSchema.optional(), view: choiceSchema.optional() })),
  }),
  z.object({
    kind: z.literal("cart"),
    lines: z.array(cartLineSchema),
    totalMinor: z.int(),
    currency: z.string(),
  }),
  z.object({
    kind: z.literal("form"),
    name: z.string(),
    title: z.string(),
    fields: z.array(formFieldSchema),
    values: z.record(z.string(), z.string()),
    errors: z.record(z.string(), z.string()),
    submitLabel: z.string(),
  }),
  z.object({ kind: z.literal("choices"), options: z.array(choiceSchema) }),
  /** The active constraints of a search; each one's `value` removes it. */
  z.object({ kind: z.literal("constraints"), options: z.array(choiceSchema) }),
  z.object({
    kind: z.literal("confirmation"),
    actionId: z.string(),
    digest: z.string(),
    action: z.string(),
    summary: summarySchema,
    totalMinor: z.int().nullable(),
    currency: z.string(),
    expiresAt: z.string(),
  }),
  /** What became of a confirmation, so that its old button can say so. */
  z.object({
    kind: z.literal("action_status"),
    actionId: z.string(),
    status: z.enum(["submitted", "completed", "failed", "cancelled", "expired", "invalidated"]),
  }),
  z.object({
    kind: z.literal("changes"),
    changes: z.array(
      z.object({ label: z.string(), before: z.string(), after: z.string(), personal: z.boolean().optional() }),
    ),
  }),
  z.object({
    kind: z.literal("order"),
    number: z.string(),
    status: z.string(),
    totalMinor: z.int(),
    currency: z.string(),
    /** The status and the payment in a buyer's words. */
    statusLabel: z.string(),
    paymentLabel: z.string(),
    lines: z.array(z.object({ title: z.string(), quantity: z.int(), amountMinor: z.int() })),
  }),
  z.object({
    kind: z.literal("table"),
    columns: z.array(z.string()),
    rows: z.array(z.array(z.string())),
  }),
  z.object({ kind: z.literal("link"), label: z.string(), url: z.string() }),
  z.object({ kind: z.literal("photo"), attachmentId: z.string() }),
  sentFileSchema.extend({ kind: z.literal("file") }),
]);

export type Surface = z.infer<typeof surfaceSchema>;
export type SurfaceOf<Kind extends Surface["kind"]> = Extract<Surface, { kind: Kind }>;
export type Change = SurfaceOf<"changes">["changes"][number];
