import { createHash } from "node:crypto";
import { and, inArray, like, sql } from "drizzle-orm";
import { events } from "@/drizzle/schema/journal";
import type { Tx } from "@/lib/platform/context";

export function hashedEventId(eventId: string): string {
  return createHash("sha256").update(eventId).digest("hex");
}

/** For erasure, where a channel's ids are personal themselves. The channel then knows a redelivery by `hashedEventId`. */
export async function hashEventIds(tx: Tx, conversationIds: string[], prefix: string): Promise<void> {
  await tx.db
    .update(events)
    .set({ eventId: sql`encode(sha256(convert_to(${events.eventId}, 'UTF8')), 'hex')` })
    .where(and(inArray(events.conversationId, conversationIds), like(events.eventId, `${prefix}%`)));
}
