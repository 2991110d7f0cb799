import { z } from "zod";
import { ANY_STAFF } from "@/lib/core/vocabulary/staff";
import { contract } from "./contract";

export const followConsoleContract = contract({
  method: "GET",
  path: "/api/v1/ops/live",
  summary:
    "Follow changes: each server-sent event is a JSON list of the topics to refetch, and of notes on rehearsals' progress",
  access: ANY_STAFF,
  produces: "text/event-stream",
});

export const healthContract = contract({
  method: "GET",
  path: "/api/health",
  summary: "200 once messages can be answered, and 503 while they cannot be saved",
  access: "public",
  response: z.object({ status: z.literal("ok") }),
});
