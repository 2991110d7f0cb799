import { outbox } from "@/drizzle/schema/platform";
import { wake } from "@/lib/platform/chore";
import { later, type Tx } from "@/lib/platform/context";
import { publish } from "@/lib/platform/live/publish";
import type { Effect } from "./effect";

export const OUTBOX_CHORE = "outbox";

type Options = Partial<Pick<typeof outbox.$inferInsert, "lane" | "saga" | "about" | "dedupeKey" | "conversationId">> & {
  delayMs?: number;
};

/** Commits with the caller's own writes. Returns the row's id, or null if `dedupeKey` was used before. */
export async function enqueue<Payload extends object>(
  tx: Tx,
  effect: Effect<Payload>,
  payload: Payload,
  { delayMs = 0, ...options }: Options = {},
): Promise<string | null> {
  const now = tx.now();
  const [row] = await tx.db
    .insert(outbox)
    .values({
      id: tx.newId("fx"),
      kind: effect.kind,
      payload,
      status: "pending",
      dueAt: later(now, delayMs),
      createdAt: now,
      updatedAt: now,
      ...options,
    })
    .onConflictDoNothing()
    .returning({ id: outbox.id });
  wake(tx, OUTBOX_CHORE);
  publish(tx, "outbox");
  return row?.id ?? null;
}
