import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { typedSchema } from "@/lib/core/vocabulary/command";
import { ITEM } from "@/lib/features/discovery";
import { goodsSchema, itemSchema, WANTED } from "@/lib/features/order-goods";
import { AN_ORDER } from "@/lib/features/tracking";

export const CHANGES_ASKED = 8;

const changeSchema = z.discriminatedUnion("op", [
  z.object({
    op: z.literal("add"),
    product: ITEM.product,
    options: WANTED.options,
    quantity: ITEM.quantity.optional(),
  }),
  goodsSchema.extend({ op: z.literal("remove") }),
  /** `quantity` is the new one. With `part`, only that many units become the other variant. */
  itemSchema.extend({
    op: z.literal("change"),
    ...WANTED,
    mentioned: goodsSchema.shape.mentioned,
    more: z.number().optional(),
    part: z.number().optional(),
    /** Another product in its place. */
    to: ITEM.product.optional(),
  }),
]);
export type Change = z.infer<typeof changeSchema>;

export const COMMANDS = [
  z.object({
    type: z.literal("edit_order"),
    ...AN_ORDER,
    /** What is still to be worked out. */
    asked: z.array(changeSchema).max(CHANGES_ASKED).optional(),
    /** Typed in answer to a question about the first of `asked`. */
    item: typedSchema,
    options: WANTED.options,
    /** What has been worked out: the quantity wanted of each variant that changes. Without it, what the open edit has. */
    lines: z
      .array(z.object({ variantId: z.string().max(60), quantity: z.int().min(0) }))
      .max(LIMITS.cartLines)
      .optional(),
    /** The buyer's own words, for staff where only they can make the change. */
    about: typedSchema,
    /** What the same words ask of the cart, where nothing in them shows that the order has been placed. */
    orCart: z
      .array(z.looseObject({ type: z.string() }))
      .max(CHANGES_ASKED)
      .optional(),
  }),
] as const;
