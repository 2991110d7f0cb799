import { z } from "zod";
import { returnReasonSchema } from "@/lib/core/vocabulary/returns";

const words = z.string().max(200);

/** One item of an order, as the buyer spoke of it. With neither `words` nor `lineId`, it is "it". */
export const itemSchema = z.object({
  words: words.optional(),
  /** From a button, where the line is known exactly. */
  lineId: z.string().max(60).optional(),
  quantity: z.number().optional(),
  /** It may be only a part or a wrapping, as "the zip" is. Beside a name that fits a line, it need not fit one. */
  mayBePart: z.boolean().optional(),
});
export type Item = z.infer<typeof itemSchema>;

/** Which of an order's goods a request is about. */
export const goodsSchema = z.object({
  items: z.array(itemSchema).max(8),
  /** Named only to say that they stay. With no `items`, the request is about all the others. */
  kept: z.array(words).max(8).optional(),
  /** The catalogue's words that the request has, and that were not tagged as an item. */
  mentioned: z.array(words).max(8).optional(),
  all: z.boolean().optional(),
  /** It is about a part that is not named: "an item is missing". */
  some: z.boolean().optional(),
  /** A count with no name: "two of them". */
  quantity: z.number().optional(),
  reasonKind: returnReasonSchema.optional(),
});
export type Goods = z.infer<typeof goodsSchema>;

/** What is wanted in an item's place. `hints` are the request's untagged words, which may hold an option too. */
export const WANTED = { options: z.array(words).max(6).optional(), hints: z.string().max(500).optional() };
export type Wanted = { options?: string[]; hints?: string };
