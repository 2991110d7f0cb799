import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { addressDraftSchema } from "@/lib/core/vocabulary/address";
import { lineUnitsSchema } from "@/lib/core/vocabulary/orders";

/** Unchecked on purpose: whatever was typed in answer, which the flow explains if it will not do. */
const typed = z.string().max(LIMITS.messageCharacters).optional();

/** How a buyer names an order and proves that it is theirs. */
const anOrder = {
  /** With no number it means "that order": the one last spoken of, or the buyer's only one. */
  orderNumber: typed,
  /** Where to send a one-time code, for an order that was not placed in this chat. */
  email: typed,
  /** The code is on its way already: ask for it, and send no other. */
  codeSent: z.boolean().optional(),
  code: typed,
  /** Offer all their orders, whichever was last spoken of. */
  choose: z.boolean().optional(),
};

export const ORDER_COMMANDS = [
  z.object({ type: z.literal("checkout") }),
  /** Typed, or from checkout's form. It may be incomplete. */
  z.object({
    type: z.literal("give_address"),
    address: addressDraftSchema,
    fromForm: z.boolean().optional(),
    /** A bare answer with what the address still lacks. */
    missing: typed,
  }),
  /** Opens checkout's address form again. */
  z.object({ type: z.literal("edit_address") }),
  /** "No, the other address": the buyer's earlier address instead of the current one. */
  z.object({ type: z.literal("use_other_address") }),
  /** `method` is a name or the buyer's own words. Where it names none, the methods are offered. */
  z.object({ type: z.literal("choose_shipping"), method: typed }),
  z.object({ type: z.literal("choose_payment"), method: typed }),
  z.object({ type: z.literal("apply_discount"), code: typed, remove: z.boolean().optional() }),
  z.object({ type: z.literal("track_order"), ...anOrder }),
  z.object({ type: z.literal("cancel_order"), ...anOrder }),
  z.object({
    type: z.literal("request_refund"),
    ...anOrder,
    /** The buyer's own words, which may name items and a reason. */
    about: typed,
    reason: typed,
    /** What has been picked so far. Without it, everything. */
    lines: z.array(lineUnitsSchema).max(LIMITS.cartLines).optional(),
    /** Offer the items that are not picked yet. */
    pickItem: z.boolean().optional(),
    /** The item being picked, and how many of it. */
    lineId: z.string().max(60).optional(),
    quantity: z.number().optional(),
  }),
  z.object({ type: z.literal("change_address"), ...anOrder, address: addressDraftSchema.optional() }),
] as const;
