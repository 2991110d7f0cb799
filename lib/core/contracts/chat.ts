import { z } from "zod";
import { contract, doneSchema } from "./contract";

export const shopFrontSchema = z.object({
  name: z.string(),
  colour: z.string(),
  greeting: z.string(),
  sampleData: z.boolean(),
});
export type ShopFront = z.infer<typeof shopFrontSchema>;

export const readShopContract = contract({
  method: "GET",
  path: "/api/v1/shop",
  summary: "Read the shop's name, colour and greeting, and whether it holds sample data",
  access: "public",
  response: shopFrontSchema,
});

export const endSessionContract = contract({
  method: "DELETE",
  path: "/api/v1/session",
  summary: "Revoke the buyer's token that makes this request. Their conversation and orders stay with the shop",
  access: "buyer",
  response: doneSchema,
});
