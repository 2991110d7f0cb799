import { z } from "zod";
import { typedSchema } from "@/lib/core/vocabulary/command";
import { ITEM } from "@/lib/features/discovery";

export const COMMANDS = [
  z.object({
    type: z.literal("watch_stock"),
    product: ITEM.product,
    options: ITEM.options.optional(),
    email: typedSchema,
  }),
  z.object({ type: z.literal("stop_watching_stock"), variantId: z.string().max(200) }),
  /** With no email it asks for one. With a code, the email is the one that the code went to. */
  z.object({ type: z.literal("email_stock_alerts"), email: typedSchema, code: typedSchema }),
] as const;
