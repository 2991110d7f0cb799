import { ADMINS } from "@/lib/core/vocabulary/staff";
import { contract, doneSchema } from "./contract";

export const removeSampleContract = contract({
  method: "DELETE",
  path: "/api/v1/ops/sample",
  summary: "Remove the sample shop for good: its products, articles, buyers, conversations and orders",
  access: ADMINS,
  response: doneSchema,
});
