import { z } from "zod";
import { LIMITS } from "@/lib/core/limits";
import { typedSchema } from "@/lib/core/vocabulary/command";
import { returnReasonSchema, swapSchema } from "@/lib/core/vocabulary/returns";
import type { Declaration } from "@/lib/engine/feature";
import { goodsSchema, itemSchema, WANTED } from "@/lib/features/order-goods";
import { AN_ORDER } from "@/lib/features/tracking";
import type { Reads } from "@/lib/understanding/choose/heard";
import { requestExchangeKind } from "./action";
import { exchangeItem, exchangeMoved, requestExchangeFlow } from "./flow";
import { OFFERS } from "./offers";
import { READS } from "./read";
import { TOOLS } from "./tools";

export { whatFollows } from "./replies";

/** With `same`, it is replaced like for like. */
const askedSchema = itemSchema.extend({
  ...WANTED,
  ...goodsSchema.pick({ kept: true, mentioned: true, all: true }).shape,
  same: z.boolean().optional(),
});

const names = {
  commands: [
    z.object({
      type: z.literal("exchange_item"),
      ...AN_ORDER,
      /** What is still to be worked out. With neither this nor `swaps`, the buyer is asked which item. */
      asked: z.array(askedSchema).max(LIMITS.commandsPerTurn).optional(),
      /** Typed in answer to a question about the first of `asked`. */
      item: typedSchema,
      options: WANTED.options,
      /** What has been worked out. */
      swaps: z.array(swapSchema).max(LIMITS.cartLines).optional(),
      /** The buyer's own words, which staff read as the reason. */
      about: typedSchema,
      reasonKind: returnReasonSchema.optional(),
    }),
  ],
  goals: { exchange: { child: true } },
  tools: TOOLS,
  actions: { request_exchange: requestExchangeKind },
};

export const exchanges: Declaration<typeof names> & Reads = {
  ...names,
  area: "Returns and exchanges",
  offers: OFFERS,
  ...READS,
  flows: { exchange_item: exchangeItem },
  actionFlows: { request_exchange: requestExchangeFlow },
  signals: { exchange_moved: exchangeMoved },
  traits: { order_matter: ["exchange_item"] },
};
