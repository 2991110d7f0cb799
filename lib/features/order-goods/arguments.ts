import { returnReasonSchema } from "@/lib/core/vocabulary/returns";
import { idOrWords, mapped, oneOf } from "@/lib/understanding/model/arguments";
import type { Item } from "./goods";

export const ORDER_ITEM = mapped(
  idOrWords(["order item"], "the id of an order's item, or words for it"),
  (named): { orderNumber?: string; item: Item } =>
    named.kind === "words"
      ? { item: { words: named.words } }
      : { orderNumber: named.orderNumber, item: { lineId: named.lineId } },
);

export const REASON = oneOf(
  returnReasonSchema.options,
  "only if the shopper says why; wrong is not what was ordered, and misfit is the size",
);
