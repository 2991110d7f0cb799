import { z } from "zod";
import { contract, doneSchema } from "./contract";
import { wantedLocaleSchema } from "./conversations";

export const shopFrontSchema = z.object({
  name: z.string(),
  colour: z.string(),
  greeting: z.string(),
  sampleData: z.boolean(),
  /** Those that it serves, each by its own name. */
  languages: z.array(z.object({ code: z.string(), name: z.string() })),
});
export type ShopFront = z.infer<typeof shopFrontSchema>;

export const readShopContract = contract({
  method: "GET",
  path: "/api/v1/shop",
  summary: "Read the shop's name, colour, greeting and languages, and whether it holds sample data",
  access: "public",
  response: shopFrontSchema,
});

const pageWordsSchema = z.object({
  locale: z.string(),
  /** The code of its language. */
  language: z.string(),
  /** ICU messages by folder and id. The page's script has the English ones. */
  messages: z.record(z.string(), z.record(z.string(), z.string())),
});
export type PageWords = z.infer<typeof pageWordsSchema>;

export const readChatFrameContract = contract({
  method: "GET",
  path: "/api/v1/chat-frame",
  summary: "Read the shop and the words around the conversation, in a locale that the shop serves",
  access: "public",
  query: z.object({ locale: wantedLocaleSchema }),
  response: z.object({ shop: shopFrontSchema, words: pageWordsSchema }),
});

export const endSessionContract = contract({
  method: "DELETE",
  path: "/api/v1/session",
  summary: "Revoke the buyer's token that makes this request. Their conversation and orders stay with the shop",
  access: "buyer",
  response: doneSchema,
});
