import { z } from "zod";

/** `kept`: no mail server is set up. `withheld`: its recipient has had too many. */
export const mailStatusSchema = z.enum(["kept", "queued", "sent", "failed", "withheld"]);
export type MailStatus = z.infer<typeof mailStatusSchema>;

/** One bare address in lower case: no display name, and no list. */
export const emailSchema = z.string().trim().toLowerCase().max(254).pipe(z.email("That is not an email address"));
