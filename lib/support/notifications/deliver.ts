import { eq } from "drizzle-orm";
import { Webhook } from "standardwebhooks";
import { destinations } from "@/drizzle/schema/support";
import { present } from "@/lib/core/result";
import type { DestinationType } from "@/lib/core/vocabulary/notifications";
import type { Ctx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import { transmit } from "@/lib/platform/mail/deliver";
import type { Attempt, EffectHandler, EffectRun } from "@/lib/platform/outbox/effect";
import { DELIVERY_EFFECTS, type Delivery } from "./effects";
import { type Answer, postJson } from "./post";

type Send = (app: Ctx, to: typeof destinations.$inferSelect, run: EffectRun<Delivery>) => Promise<Attempt<object>>;

function judge({ status, retryAfterMs }: Answer, worthRetrying: boolean): Attempt<object> {
  if (status >= 200 && status < 300) return { outcome: "done", result: { status } };
  const reason = `It answered ${status}`;
  return worthRetrying ? { outcome: "retry", reason, afterMs: retryAfterMs } : { outcome: "failed", reason };
}

/** Slack reads mentions and links only between angle brackets. */
function escapeForSlack(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

const toSlack: Send = async (app, { target }, { payload: { title, url } }) => {
  const text = `${escapeForSlack(title)}\n<${escapeForSlack(url)}|Open in the console>`;
  const answer = await postJson(app, target, JSON.stringify({ text }));
  return "outcome" in answer ? answer : judge(answer, answer.status === 429 || answer.status >= 500);
};

/** Standard Webhooks: one id on every attempt, a fresh timestamp on each, and 410 switches the destination off. */
const toWebhook: Send = async (app, destination, { id, createdAt, payload: { kind, title, url, data } }) => {
  const body = JSON.stringify({ type: kind, timestamp: createdAt.toISOString(), data: { title, url, ...data } });
  const now = app.now();
  const answer = await postJson(app, destination.target, body, {
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": new Webhook(present(destination.secret, "a webhook's secret")).sign(id, now, body),
  });
  if ("outcome" in answer) return answer;
  if (answer.status !== 410) return judge(answer, true);
  await app.db.update(destinations).set({ enabled: false }).where(eq(destinations.id, destination.id));
  publish(app, "settings");
  return { outcome: "failed", reason: "It answered 410 Gone, so it has been switched off" };
};

const toEmail: Send = async (app, { target }, { id, payload: { title, url } }) =>
  app.env.SMTP_URL
    ? transmit(app, id, { to: target, subject: title, text: `${title}\n\n${url}\n` })
    : { outcome: "failed", reason: "No mail server is set up (SMTP_URL)" };

function handlerOf(type: DestinationType, send: Send): EffectHandler<Delivery> {
  return {
    effect: DELIVERY_EFFECTS[type],
    async perform(app, run) {
      const [to] = await app.db.select().from(destinations).where(eq(destinations.id, run.payload.destinationId));
      return to?.enabled
        ? send(app, to, run)
        : { outcome: "failed", reason: "The destination is removed or switched off" };
    },
    // A notice that arrives twice does less harm than one that never does.
    whenUnknown: "resend",
    undo: "irreversible",
    // With the outbox's back-off, about a day.
    maxAttempts: 12,
  };
}

export const NOTIFICATION_HANDLERS = [
  handlerOf("slack", toSlack),
  handlerOf("webhook", toWebhook),
  handlerOf("email", toEmail),
];
