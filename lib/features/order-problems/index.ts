import { z } from "zod";
import { typedSchema } from "@/lib/core/vocabulary/command";
import type { Declaration } from "@/lib/engine/feature";
import { goodsSchema } from "@/lib/features/order-goods";
import { AN_ORDER } from "@/lib/features/tracking";
import type { Reads } from "@/lib/understanding/choose/heard";
import { orderProblem } from "./flow";
import { problemKindSchema } from "./kinds";
import { OFFERS } from "./offers";
import { READS } from "./read";
import { TOOLS } from "./tools";

const names = {
  commands: [
    z.object({
      type: z.literal("order_problem"),
      ...AN_ORDER,
      kind: problemKindSchema.optional(),
      goods: goodsSchema.optional(),
      /** Typed in answer to "which item?". */
      item: typedSchema,
      /** The buyer's own words. */
      about: typedSchema,
      /** They want staff, and not a replacement or a refund. */
      forStaff: z.boolean().optional(),
    }),
  ],
  goals: { order_problem: { child: true } },
  tools: TOOLS,
};

export const orderProblems: Declaration<typeof names> & Reads = {
  ...names,
  area: "Problems",
  offers: OFFERS,
  ...READS,
  flows: { order_problem: orderProblem },
  traits: { order_matter: ["order_problem"] },
};
