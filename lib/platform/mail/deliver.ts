import { eq } from "drizzle-orm";
import { createTransport } from "nodemailer";
import { z } from "zod";
import { mail } from "@/drizzle/schema/mail";
import { mailSetting } from "@/lib/core/settings/shop";
import type { Ctx } from "@/lib/platform/context";
import type { Attempt, EffectHandler } from "@/lib/platform/outbox/effect";
import { readLastKnownSetting } from "@/lib/platform/settings/read";
import { type Mail, mailEffect } from "./send";

const TIME_OUTS = { dnsTimeout: 5000, connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

const smtpErrorSchema = z.object({ code: z.string().optional(), responseCode: z.number().optional() });

/** The server's own words are left out, because they usually quote the recipient. */
function attemptOf(error: unknown): Attempt<never> {
  const { code = "no code", responseCode } = smtpErrorSchema.parse(error);
  if (responseCode === undefined) {
    return code === "EENVELOPE"
      ? { outcome: "failed", reason: "The address is not valid" }
      : { outcome: "retry", reason: `The mail server could not be reached (${code})` };
  }
  // A refused sign-in is for the operator to mend, and the mail should still go when they have.
  const outcome = responseCode >= 500 && code !== "EAUTH" ? "failed" : "retry";
  return { outcome, reason: `The mail server answered ${responseCode} (${code})` };
}

/** Hands one message to the mail server. `id` is the same on every attempt, and makes its Message-ID. */
export async function transmit(
  ctx: Ctx,
  id: string,
  { to, subject, text }: Pick<Mail, "to" | "subject" | "text">,
): Promise<Attempt<object>> {
  const { env } = ctx;
  if (!env.SMTP_URL) return { outcome: "retry", reason: "SMTP_URL is not set" };
  // Given a url, nodemailer takes its other options from that url's query alone.
  const url = new URL(env.SMTP_URL);
  for (const [name, ms] of Object.entries(TIME_OUTS)) url.searchParams.set(name, String(ms));
  const { replyTo } = await readLastKnownSetting(ctx, mailSetting);
  return createTransport(url.href)
    .sendMail({
      from: env.MAIL_FROM,
      replyTo: replyTo ?? undefined,
      // As an object it is one recipient, whatever the address holds.
      to: { name: "", address: to },
      subject,
      text,
      messageId: `<${id}@${new URL(env.PUBLIC_URL).hostname}>`,
      headers: { "Auto-Submitted": "auto-generated" },
    })
    .then(() => ({ outcome: "done" as const, result: {} }), attemptOf);
}

export const mailHandler: EffectHandler<{ mailId: string }> = {
  effect: mailEffect,
  async perform(app, { payload: { mailId } }) {
    const [row] = await app.db.select().from(mail).where(eq(mail.id, mailId));
    return row?.text
      ? transmit(app, mailId, { ...row, text: row.text })
      : { outcome: "failed", reason: "It was erased before it could be sent" };
  },
  // SMTP has no look-up. A second copy has the same Message-ID, and does less harm than a lost code or receipt.
  whenUnknown: "resend",
  undo: "irreversible",
  async onDone(tx, { mailId }) {
    await tx.db.update(mail).set({ status: "sent", text: null, error: null }).where(eq(mail.id, mailId));
  },
  async onFailed(tx, { mailId }, { reason }) {
    await tx.db.update(mail).set({ status: "failed", error: reason }).where(eq(mail.id, mailId));
  },
};
