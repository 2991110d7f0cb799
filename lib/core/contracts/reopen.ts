import { z } from "zod";
import { contract, doneSchema } from "./contract";
import { positionSchema } from "./conversations";

export const markReadContract = contract({
  method: "POST",
  path: "/api/v1/conversations/{id}/read",
  summary: "Say how far the buyer has read, so that staff replies up to there are not emailed",
  access: "buyer",
  body: z.object({ position: positionSchema }),
  response: doneSchema,
});

const link = z.string().min(1).max(2000);

export const sendReopenCodeContract = contract({
  method: "POST",
  path: "/api/v1/reopen/code",
  summary: "Email a code to the address that a conversation's link was sent to",
  access: "public",
  body: z.object({ link }),
  response: doneSchema,
});

export const reopenContract = contract({
  method: "POST",
  path: "/api/v1/reopen",
  summary: "Exchange an emailed link and its code for the conversation and a token for this device",
  access: "public",
  body: z.object({ link, code: z.string().trim().min(1).max(20) }),
  response: z.object({ id: z.string(), token: z.string() }),
});
