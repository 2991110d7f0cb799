import { and, eq, inArray, sql } from "drizzle-orm";
import { buyers } from "@/drizzle/schema/identity";
import { gapMessages } from "@/drizzle/schema/insights";
import { conversations } from "@/drizzle/schema/journal";
import type { Tx } from "@/lib/platform/context";
import type { PersonalData } from "@/lib/platform/personal-data";
import { forgetMessages } from "./refresh";

const { conversationId, position, kind, subject, criteria, stems, at } = gapMessages;

export const gapsPersonalData: PersonalData = {
  name: "unmetRequests",
  export: (ctx, { conversationIds }) =>
    ctx.db
      .select({ conversationId, position, kind, subject, criteria, stems, at })
      .from(gapMessages)
      .where(inArray(conversationId, conversationIds))
      .orderBy(at),
  eraseConversations: (tx, ids) => forgetMessages(tx, inArray(conversationId, ids)),
  eraseTurns: (tx, id, positions) => forgetMessages(tx, and(eq(conversationId, id), inArray(position, positions))),
};

/** Before the sample buyers are deleted, which would take their messages and leave their gaps. */
export function removeSampleGaps(tx: Tx): Promise<void> {
  const theirs = sql`select c.id from ${conversations} c join ${buyers} b on b.id = c.buyer_id where b.sample`;
  return forgetMessages(tx, sql`${conversationId} in (${theirs})`);
}
