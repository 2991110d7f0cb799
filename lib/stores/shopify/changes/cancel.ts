import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { sum } from "@/lib/commerce/quotes/shares";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { RemoteOrder } from "@/lib/stores/connected/remote";
import { StoreTrouble } from "@/lib/stores/connected/send";
import { type AdminApi, optional } from "@/lib/stores/shopify/admin-api";
import { noteOf } from "@/lib/stores/shopify/marks";
import { CANCEL_ORDER } from "@/lib/stores/shopify/mutations";
import { readOrder } from "@/lib/stores/shopify/orders";
import { JOB } from "@/lib/stores/shopify/queries";
import { gid } from "@/lib/stores/shopify/values";
import { readPayments, shareRefund } from "./payments";
import type { Writer } from "./writer";

/** How long a job whose id never reached us is given to show on the order. */
const UNKNOWN_JOB_MS = 30_000;
/** Most jobs end within these, and the buyer then hears at once. */
const POLLS_MS = [0, 400, 800];

const acceptedSchema = z.object({ job: z.object({ id: z.string() }).nullable() });
const jobSchema = z.object({ job: z.object({ done: z.boolean() }).nullable() });

type Sent = { jobId: string | null; at: Date };

function keptMinor({ paidMinor, refunds }: RemoteOrder): number {
  return Math.max(paidMinor - sum(refunds.map(({ amountMinor }) => amountMinor)), 0);
}

function isCancelled(order: RemoteOrder | null, refundMinor: number): boolean {
  return order?.status === "cancelled" && (refundMinor === 0 || keptMinor(order) === 0);
}

/**
 * Shopify cancels in a job, and nothing on the order shows that one is under way, so this process remembers what it has
 * sent. Another takes over only when a lease has run out, and Shopify cancels no order twice.
 */
export function cancelWriter(api: AdminApi): Writer<"cancel"> {
  const sent = new Map<string, Sent>();

  async function isRunning({ jobId, at }: Sent): Promise<boolean> {
    const job = jobId === null ? null : (await optional(api.query(JOB, { id: jobId }, jobSchema)))?.job;
    return job ? !job.done : api.now().getTime() - at.getTime() < UNKNOWN_JOB_MS;
  }

  async function send(order: RemoteOrder, refundMinor: number, key: string): Promise<Result<Sent>> {
    const attempt: Sent = { jobId: null, at: api.now() };
    const variables = { id: gid("Order", order.id), refund: refundMinor > 0, note: noteOf(key) };
    const accepted = await api.mutate(CANCEL_ORDER, variables, acceptedSchema).catch((error: unknown) => {
      if (error instanceof StoreTrouble && error.kind === "down") sent.set(key, attempt);
      throw error;
    });
    if (!accepted.ok) return accepted;
    attempt.jobId = accepted.value.job?.id ?? null;
    sent.set(key, attempt);
    return ok(attempt);
  }

  return {
    async change(order, { refundMinor }, key) {
      if (isCancelled(order, refundMinor)) return ok(null);
      const earlier = sent.get(key);
      if (earlier && (await isRunning(earlier))) return ok(null);
      sent.delete(key);
      if (earlier?.jobId)
        return refuse(
          "conflict",
          "store_refused",
          "Shopify took the cancellation and did not complete it. See the order's timeline there.",
        );
      if (order.status !== "placed")
        return refuse("conflict", "store_refused", "The order has shipped, or has been cancelled with no refund.");
      // Shopify refunds all that is left or nothing, so that must be what was agreed.
      if (keptMinor(order) !== refundMinor)
        return refuse(
          "conflict",
          "store_refused",
          "What is left of the payment in Shopify is not what was to be refunded.",
        );
      const shares = refundMinor > 0 ? shareRefund((await readPayments(api, order)).payments, refundMinor) : null;
      if (shares?.ok === false) return shares;

      const attempt = await send(order, refundMinor, key);
      // An earlier attempt's job may have got there first.
      if (!attempt.ok) return isCancelled(await readOrder(api, order.id), refundMinor) ? ok(null) : attempt;
      for (const waitMs of attempt.value.jobId ? POLLS_MS : []) {
        await sleep(waitMs);
        if (!(await isRunning(attempt.value))) break;
      }
      return ok(null);
    },

    async lookUp(order, { refundMinor }, key) {
      const earlier = sent.get(key);
      let cancelled = isCancelled(order, refundMinor);
      if (!cancelled && earlier) {
        if (await isRunning(earlier)) return "running";
        // The job may have ended since the order was read.
        cancelled = isCancelled(await readOrder(api, order.id), refundMinor);
      }
      if (cancelled) sent.delete(key);
      return cancelled ? "done" : "not_done";
    },
  };
}
