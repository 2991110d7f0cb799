import { z } from "zod";
import { typedSchema } from "@/lib/core/vocabulary/command";

/** How a buyer names an order and proves that it is theirs. */
export const AN_ORDER = {
  /** With no number it means "that order": the one last spoken of, or the buyer's only one. */
  orderNumber: typedSchema,
  /** The names of things in it, which may tell it from the buyer's other orders. */
  holding: z.array(z.string().max(200)).max(8).optional(),
  /** Where to send a one-time code, for an order that was not placed in this chat. */
  email: typedSchema,
  /** The code is on its way already: ask for it, and send no other. */
  codeSent: z.boolean().optional(),
  code: typedSchema,
  /** An email has just been proven, so the order is looked for among its orders. */
  proven: z.boolean().optional(),
  /** Offer all their orders, whichever was last spoken of. */
  choose: z.boolean().optional(),
};

export const COMMANDS = [
  z.object({
    type: z.literal("track_order"),
    ...AN_ORDER,
    /** With the order's number it may show the status alone. An empty one stands for "ask me for it". */
    postalCode: typedSchema,
  }),
  /** Asks for a new page on which to pay what a change added. */
  z.object({ type: z.literal("pay_rest"), ...AN_ORDER }),
] as const;
