import { and, desc, eq, inArray, sql } from "drizzle-orm";
import { outbox } from "@/drizzle/schema/platform";
import { destinations } from "@/drizzle/schema/support";
import type { Page } from "@/lib/core/contracts/contract";
import type { DeliveryItem } from "@/lib/core/contracts/notifications";
import { type Result, refuse } from "@/lib/core/result";
import type { Ctx } from "@/lib/platform/context";
import { pastCursor, toPage } from "@/lib/platform/db/paging";
import { transact } from "@/lib/platform/db/transact";
import { lockEffect, retryEffect } from "@/lib/platform/outbox/settle";
import { DELIVERY_EFFECTS } from "./effects";

const KINDS = Object.values(DELIVERY_EFFECTS).map(({ kind }) => kind);

export async function listDeliveries(
  ctx: Ctx,
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<Page<DeliveryItem>> {
  const { id, sequence, status, attempts, error, dueAt, createdAt } = outbox;
  const title = sql<string>`coalesce(${outbox.payload} ->> 'title', 'Erased')`;
  const rows = await ctx.db
    .select({ id, sequence, status, attempts, error, dueAt, createdAt, title, destinationName: destinations.name })
    .from(outbox)
    .leftJoin(destinations, eq(destinations.id, sql`${outbox.payload} ->> 'destinationId'`))
    .where(and(inArray(outbox.kind, KINDS), pastCursor(cursor, "desc", [sequence, "integer"])))
    .orderBy(desc(sequence))
    .limit(limit + 1);
  const { items, next } = toPage(rows, limit, (row) => [row.sequence]);
  return {
    items: items.map(({ sequence: _, dueAt, createdAt, ...row }) => ({
      ...row,
      nextAttemptAt: dueAt?.toISOString() ?? null,
      createdAt: createdAt.toISOString(),
    })),
    next,
  };
}

export function retryDelivery(ctx: Ctx, id: string): Promise<Result<null>> {
  return transact(ctx, async (tx) =>
    KINDS.includes((await lockEffect(tx, id))?.kind ?? "")
      ? retryEffect(tx, id)
      : refuse("not_found", "delivery_not_found", "There is no such delivery."),
  );
}
