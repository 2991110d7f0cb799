import { z } from "zod";
import { truncate } from "@/lib/core/text";
import { addressDraftSchema, askedFieldsSchema } from "./address";
import { SEARCH_SORTS } from "./catalog";
import { storedCommandSchema } from "./command";
import { constraintSchema } from "./constraints";
import { lineUnitsSchema } from "./orders";
import { returnReasonSchema } from "./returns";

/** When something was put in front of the buyer. Pointing words hold only in that session, and while fresh. */
const shown = { session: z.int(), at: z.string() };

/** What the assistant last asked, so that a bare answer ("large", "2", "yes") finds its way. */
const questionSchema = z.object({
  topic: z.string().max(60),
  yes: storedCommandSchema.optional(),
  no: storedCommandSchema.optional(),
  /** Chosen by their words or their number. */
  options: z
    // An owner's wording of a button may be longer than state has room for.
    .array(z.object({ label: z.string().overwrite((label) => truncate(label, 200)), command: storedCommandSchema }))
    .max(24)
    .optional(),
  /** Any other answer goes into `field` of `command`: a number if that is expected, and otherwise text. */
  fill: z
    .object({
      command: storedCommandSchema,
      field: z.string(),
      expects: z.enum(["text", "number", "email", "code", "order_number", "photo", "options"]),
      /** Where the blank is part of an address, only words that could be that part answer it. */
      address: askedFieldsSchema.optional(),
    })
    .optional(),
  /** What was just asked of a product. "And the other one?" asks it again of that. */
  followUp: storedCommandSchema.optional(),
  /** The rest of the message that raised it, run once it is answered. */
  afterwards: z.array(storedCommandSchema).optional(),
  /** The position of the turn that asked. The engine sets it. */
  askedAt: z.int().optional(),
});
export type Question = z.infer<typeof questionSchema>;

export const stateSchema = z.strictObject({
  version: z.literal(1),
  constraints: z.array(constraintSchema).max(40),
  /** The latest grounded search: references to what was shown, never copies of prices or stock. */
  search: z
    .object({
      run: z.string(),
      productIds: z.array(z.string()).max(12),
      sort: z.enum(SEARCH_SORTS),
      offset: z.int().nonnegative(),
      more: z.boolean(),
      ...shown,
    })
    .nullable(),
  selected: z
    .object({
      productId: z.string(),
      options: z.array(z.string().max(200)).max(6),
      /** The product that was in hand before this one. */
      earlier: z.string().optional(),
      ...shown,
    })
    .nullable(),
  /** The visit to a product's page that has been taken account of. What is shown after that comes first. */
  pageVisit: z.string().max(64).optional(),
  /** The cart line last spoken of: what "make it three" means. */
  cartLine: z.object({ variantId: z.string(), ...shown }).nullable(),
  /** The latest changes to the cart, the last one last: each turn's lines, with their quantities before and after. */
  undo: z
    .array(
      z.object({
        position: z.int(),
        lines: z.array(z.object({ variantId: z.string(), before: z.int(), after: z.int() })),
      }),
    )
    .optional(),
  checkout: z.object({
    address: addressDraftSchema.nullable(),
    previousAddress: addressDraftSchema.nullable(),
    shippingMethod: z.string().max(100).nullable(),
    paymentMethod: z.string().max(100).nullable(),
    discountCode: z.string().max(60).nullable(),
  }),
  /** The order last spoken of: what "that order" means. */
  order: z
    .object({
      number: z.string().max(60),
      /** Its items that were last spoken of, with what was wrong with them: what "refund it" means. */
      matter: z
        .object({ lines: z.array(lineUnitsSchema).max(8), reasonKind: returnReasonSchema.optional() })
        .optional(),
      ...shown,
    })
    .nullable(),
  question: questionSchema.nullable(),
  activeGoals: z.array(z.string()),
  /** Misses in a row: turns that gave the buyer nothing. */
  unhelped: z.int().nonnegative(),
  /** Whether the buyer has been told of the current hold, which is said once. */
  toldOfHold: z.boolean(),
  /** The case whose staff, the buyer has been told, get what they write about its subject. That too is said once. */
  toldOfCase: z.string().optional(),
});
export type State = z.infer<typeof stateSchema>;

export const EMPTY_STATE: State = {
  version: 1,
  constraints: [],
  search: null,
  selected: null,
  cartLine: null,
  checkout: { address: null, previousAddress: null, shippingMethod: null, paymentMethod: null, discountCode: null },
  order: null,
  question: null,
  activeGoals: [],
  unhelped: 0,
  toldOfHold: false,
};
