import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { typedSchema } from "@/lib/core/vocabulary/command";
import { lineUnitsSchema } from "@/lib/core/vocabulary/orders";
import { returnReasonSchema } from "@/lib/core/vocabulary/returns";
import type { Declaration } from "@/lib/engine/feature";
import { goodsSchema } from "@/lib/features/order-goods";
import { AN_ORDER } from "@/lib/features/tracking";
import type { Reads } from "@/lib/understanding/choose/heard";
import { requestRefundKind } from "./action";
import { refundStatus, requestRefund, requestRefundFlow } from "./flow";
import { OFFERS } from "./offers";
import { READS } from "./read";
import { TOOLS } from "./tools";

const names = {
  commands: [
    z.object({
      type: z.literal("request_refund"),
      ...AN_ORDER,
      /** The buyer's own words, which may name items and a reason. */
      about: typedSchema,
      /** What those words say of the items and the reason, once they have been read. */
      goods: goodsSchema.optional(),
      reason: typedSchema,
      reasonKind: returnReasonSchema.optional(),
      /** What has been picked so far. Without it, everything. */
      lines: z.array(lineUnitsSchema).max(LIMITS.cartLines).optional(),
      /** Offer the items that are not picked yet. */
      pickItem: z.boolean().optional(),
      /** The item being picked, and how many of it. */
      lineId: z.string().max(60).optional(),
      quantity: z.number().optional(),
    }),
    z.object({ type: z.literal("refund_status"), ...AN_ORDER }),
  ],
  goals: { refund: { child: true }, refund_status: { child: true } },
  tools: TOOLS,
  actions: { request_refund: requestRefundKind },
};

export const returns: Declaration<typeof names> & Reads = {
  ...names,
  area: "Returns and exchanges",
  offers: OFFERS,
  ...READS,
  flows: { request_refund: requestRefund, refund_status: refundStatus },
  actionFlows: { request_refund: requestRefundFlow },
  traits: { order_matter: ["request_refund", "refund_status"] },
};
