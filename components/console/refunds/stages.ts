import type { ResponseOf } from "@/lib/core/contracts/contract";
import type { countOrdersContract } from "@/lib/core/contracts/orders";
import type { RefundStatus } from "@/lib/core/vocabulary/orders";
import type { ExchangeStatus } from "@/lib/core/vocabulary/returns";

export const STAGE_NAMES = ["to_decide", "in_progress", "done", "declined"] as const;
export type StageName = (typeof STAGE_NAMES)[number];

export type Stage = {
  label: string;
  /** Its work waits for someone, so the oldest comes first. */
  waits: boolean;
  refunds: [RefundStatus, RefundStatus?, RefundStatus?];
  exchanges: [ExchangeStatus, ExchangeStatus?];
  empty: { title: string; description?: string };
};

export const STAGES: Record<StageName, Stage> = {
  to_decide: {
    label: "To decide",
    waits: true,
    refunds: ["requested"],
    exchanges: ["requested"],
    empty: { title: "No request is waiting", description: "Refunds and exchanges wait here, the oldest first." },
  },
  in_progress: {
    label: "In progress",
    waits: true,
    refunds: ["approved"],
    exchanges: ["approved", "received"],
    empty: { title: "Everything approved has been paid back or sent" },
  },
  done: {
    label: "Done",
    waits: false,
    refunds: ["refunded"],
    exchanges: ["shipped"],
    empty: { title: "Nothing has been refunded or exchanged" },
  },
  declined: {
    label: "Declined",
    waits: false,
    refunds: ["rejected", "failed", "withdrawn"],
    exchanges: ["rejected"],
    empty: { title: "Nothing has been declined", description: "Refunds that failed or were overtaken end here too." },
  },
};

type Counts = ResponseOf<typeof countOrdersContract>;

export function countStages({ refunds, exchanges }: Counts): Partial<Record<StageName, number>> {
  return {
    to_decide: refunds.requested + exchanges.requested,
    in_progress: refunds.approved + exchanges.approved + exchanges.received,
  };
}
