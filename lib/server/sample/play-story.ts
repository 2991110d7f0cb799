import { eq } from "drizzle-orm";
import { orders } from "@/drizzle/schema/orders";
import { recordPayment } from "@/lib/commerce/orders/record-payment";
import { deliverOrder, shipOrder } from "@/lib/commerce/orders/ship-order";
import type { Input } from "@/lib/core/vocabulary/events";
import type { Staff } from "@/lib/core/vocabulary/staff";
import type { SurfaceOf } from "@/lib/core/vocabulary/surfaces";
import { recoverTurns } from "@/lib/engine/drain";
import { exchange } from "@/lib/engine/exchange";
import { ASSISTANT } from "@/lib/features";
import { addBuyer } from "@/lib/identity/buyers";
import { openConversation } from "@/lib/journal/conversations";
import { rateAnswer } from "@/lib/operations/outcomes/ratings";
import { markReply } from "@/lib/operations/rehearsal/marks";
import { transact } from "@/lib/platform/db/transact";
import { runOutbox } from "@/lib/platform/outbox/run";
import type { App } from "@/lib/server/app";
import { EFFECT_HANDLERS } from "@/lib/server/effects";
import type { Beat, Story } from "./stories";

const HOUR_MS = 3_600_000;

async function actAsStaff(
  app: App,
  buyerId: string,
  staff: Staff,
  act: Extract<Beat, { staff: string }>["staff"],
): Promise<void> {
  const [order] = await app.db.select({ id: orders.id }).from(orders).where(eq(orders.buyerId, buyerId));
  if (!order) return;
  const by = { type: "staff", ...staff } as const;
  if (act === "ship") await shipOrder(app, order.id, {}, by);
  else if (act === "deliver") await deliverOrder(app, order.id, by);
  else await recordPayment(app, order.id, { eventId: "sample", provider: "manual" }, by);
  await runOutbox(app, EFFECT_HANDLERS);
  await recoverTurns(app, ASSISTANT);
  await app.idle();
}

/** Runs a story through the real engine, with the clock turned back. Only for an app that is not serving yet. */
export async function playStory(app: App, staff: Staff, { hoursAgo, beats }: Story): Promise<void> {
  const { clock, env } = app;
  // A made-up buyer must cost no tokens and open no payment.
  app.env = { ...env, MODEL_PROVIDER: undefined, STRIPE_SECRET_KEY: undefined };
  app.clock = { ...clock, now: () => new Date(clock.now().getTime() - hoursAgo * HOUR_MS) };
  try {
    const buyerId = await transact(app, (tx) => addBuyer(tx, { sample: true }));
    const conversationId = await transact(app, (tx) => openConversation(tx, buyerId, "web"));
    let summary: SurfaceOf<"confirmation"> | undefined;
    let [position, replyTo] = [0, 0];
    const send = async (input: Input): Promise<void> => {
      const sent = await exchange(app, ASSISTANT, { conversationId, buyerId, eventId: app.newId("sample"), input });
      const replies = sent.ok ? sent.value.replies : [];
      position = replies[0]?.position ?? 0;
      replyTo = replies[0]?.replyTo ?? 0;
      summary = replies.flatMap(({ surfaces }) => surfaces).find((surface) => surface.kind === "confirmation");
    };
    for (const beat of beats) {
      if (typeof beat === "string") await send({ text: beat });
      else if ("address" in beat) await send({ form: "address", values: { ...beat.address } });
      else if ("helpful" in beat) await rateAnswer(app, { ...beat, conversationId, buyerId, position });
      else if ("wrong" in beat)
        await transact(app, (tx) => markReply(tx, staff, { conversationId, position: replyTo, ...beat.wrong }));
      else if ("staff" in beat) await actAsStaff(app, buyerId, staff, beat.staff);
      else if (summary) await send({ confirm: { actionId: summary.actionId, digest: summary.digest } });
    }
  } finally {
    Object.assign(app, { clock, env });
  }
}
