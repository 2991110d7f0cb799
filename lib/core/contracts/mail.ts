import { z } from "zod";
import { mailStatusSchema } from "@/lib/core/vocabulary/mail";
import { ADMINS } from "@/lib/core/vocabulary/staff";
import { contract, PAGING, pageOf } from "./contract";

const mailSchema = z.object({
  id: z.string(),
  to: z.string(),
  subject: z.string(),
  /** Null once a mail server has taken it. */
  text: z.string().nullable(),
  status: mailStatusSchema,
  error: z.string().nullable(),
  createdAt: z.iso.datetime(),
});
export type MailItem = z.infer<typeof mailSchema>;

export const listMailContract = contract({
  method: "GET",
  path: "/api/v1/ops/mail",
  summary: "Read the mail that the shop has written, the newest first",
  access: ADMINS,
  query: z.object({ ...PAGING, to: z.string().trim().toLowerCase().max(254).optional() }),
  response: pageOf(mailSchema),
  topics: ["outbox"],
});
