import { z } from "zod";

export const SUPPORT_COMMANDS = [
  z.object({
    type: z.literal("request_human"),
    orderNumber: z.string().max(60).optional(),
    /** The message points at an order without naming one: "talk to someone about my order". */
    aboutOrder: z.boolean().optional(),
  }),
  z.object({
    type: z.literal("risk"),
    kind: z.enum(["fraud", "account_takeover", "legal"]),
    /** Compared with the escalation thresholds: a strong signal holds, a weak one opens an urgent case. */
    confidence: z.number(),
  }),
] as const;
