import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { sum } from "@/lib/commerce/quotes/shares";
import { ok, refuse } from "@/lib/core/result";
import type { RemoteOrder } from "@/lib/stores/connected/remote";
import { StoreTrouble } from "@/lib/stores/connected/send";
import type { AdminApi } from "@/lib/stores/shopify/admin-api";
import { noteOf } from "@/lib/stores/shopify/marks";
import { CANCEL_ORDER } from "@/lib/stores/shopify/mutations";
import { JOB } from "@/lib/stores/shopify/queries";
import { gid } from "@/lib/stores/shopify/values";
import { readPayments, shareRefund } from "./payments";
import type { ChangeOf, Writer } from "./writer";

/** A job that ends within these lets the buyer hear at once. */
const POLLS_MS = [0, 400, 800];

const acceptedSchema = z.object({ job: z.object({ id: z.string() }).nullable() });
const jobSchema = z.object({ job: z.object({ done: z.boolean() }).nullable() });

function keptMinor({ paidMinor, refunds }: RemoteOrder): number {
  return Math.max(paidMinor - sum(refunds.map(({ amountMinor }) => amountMinor)), 0);
}

function isCancelled(order: RemoteOrder, refundMinor: number): boolean {
  return order.status === "cancelled" && (refundMinor === 0 || keptMinor(order) === 0);
}

async function awaitJob(api: AdminApi, id: string): Promise<void> {
  try {
    for (const waitMs of POLLS_MS) {
      await sleep(waitMs);
      if ((await api.query(JOB, { id }, jobSchema)).job?.done !== false) return;
    }
  } catch (error) {
    // The cancellation has been accepted, and must not look as if it had been turned away.
    if (!(error instanceof StoreTrouble)) throw error;
  }
}

/** Shopify cancels in a job. Nothing on the order shows one under way, so it is `not_done` until that has ended. */
export function cancelWriter(api: AdminApi): Writer<ChangeOf<"cancel">> {
  return {
    async change(order, { refundMinor }, key) {
      if (isCancelled(order, refundMinor)) return ok(null);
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

      const variables = { id: gid("Order", order.id), refund: refundMinor > 0, note: noteOf(key) };
      const accepted = await api.mutate(CANCEL_ORDER, variables, acceptedSchema);
      if (!accepted.ok) return accepted;
      if (accepted.value.job) await awaitJob(api, accepted.value.job.id);
      return ok(null);
    },
    lookUp: async (order, { refundMinor }) => (isCancelled(order, refundMinor) ? "done" : "not_done"),
  };
}
