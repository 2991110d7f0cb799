import { eq } from "drizzle-orm";
import { mail } from "@/drizzle/schema/mail";
import { present } from "@/lib/core/result";
import type { Ctx } from "@/lib/platform/context";

/** What was written to an address, the oldest first. With no SMTP_URL its text is kept. */
export function mailTo(app: Ctx, email: string): Promise<(typeof mail.$inferSelect)[]> {
  return app.db.select().from(mail).where(eq(mail.to, email.toLowerCase())).orderBy(mail.createdAt);
}

/** The last one-time code sent to an address. */
export async function codeSentTo(app: Ctx, email: string): Promise<string> {
  const codes = (await mailTo(app, email)).flatMap(({ text }) => text?.match(/^\d{6}$/m) ?? []);
  return present(codes.at(-1), `a code for ${email}`);
}
