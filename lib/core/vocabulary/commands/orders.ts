import { z } from "zod";
import { addressDraftSchema } from "@/lib/core/vocabulary/address";

/** With no number it means "that order": the one last spoken of, or the buyer's only one. */
const orderNumber = z.string().max(60).optional();

export const ORDER_COMMANDS = [
  z.object({ type: z.literal("checkout") }),
  /** Typed, or from the `address` form. It may be incomplete. */
  z.object({ type: z.literal("give_address"), address: addressDraftSchema }),
  /** "No, the other address": the buyer's earlier address instead of the current one. */
  z.object({ type: z.literal("use_other_address") }),
  z.object({ type: z.literal("apply_discount"), code: z.string().max(60).optional() }),
  z.object({ type: z.literal("track_order"), orderNumber, email: z.string().max(200).optional() }),
  z.object({ type: z.literal("cancel_order"), orderNumber }),
  /** `about` is the buyer's own words, which may name items and a reason. */
  z.object({ type: z.literal("request_refund"), orderNumber, about: z.string().max(500).optional() }),
  z.object({ type: z.literal("change_address"), orderNumber, address: addressDraftSchema.optional() }),
] as const;
