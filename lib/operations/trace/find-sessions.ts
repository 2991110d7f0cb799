import { and, desc, eq, gt, inArray, or } from "drizzle-orm";
import { pendingActions } from "@/drizzle/schema/actions";
import { conversations } from "@/drizzle/schema/journal";
import { orders } from "@/drizzle/schema/orders";
import { cases } from "@/drizzle/schema/support";
import type { FoundSession } from "@/lib/core/contracts/traces";
import { orderNumberKey } from "@/lib/core/vocabulary/orders";
import type { Staff } from "@/lib/core/vocabulary/staff";
import { audit } from "@/lib/identity/audit";
import { buyersWithEmail } from "@/lib/identity/queries";
import type { Ctx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";

const MATCHES = 50;
const FOUND = { conversationId: conversations.id, channel: conversations.channel, at: conversations.lastEventAt };

type Match = Pick<FoundSession, "conversationId" | "channel"> & { at: Date; position?: number | null };

function found(matchedBy: FoundSession["matchedBy"], matches: Match[]): FoundSession[] {
  return matches.map(({ at, position = null, ...match }) => ({ ...match, position, matchedBy, at: at.toISOString() }));
}

/** An email links a trace to a person, so asking is recorded, by what it found and never by the address. */
async function findByEmail(app: Ctx, staff: Staff, email: string): Promise<FoundSession[]> {
  const matches = await app.db
    .select(FOUND)
    .from(conversations)
    .where(and(inArray(conversations.buyerId, await buyersWithEmail(app, email)), gt(conversations.saved, 0)))
    .orderBy(desc(conversations.lastEventAt))
    .limit(MATCHES);
  const conversationIds = matches.map(({ conversationId }) => conversationId);
  await transact(app, (tx) =>
    audit(tx, staff, "trace.find_by_email", conversationIds[0] ?? "nobody", { conversationIds }),
  );
  return found("email", matches);
}

export async function findSessions(app: Ctx, staff: Staff, query: string): Promise<FoundSession[]> {
  if (query.includes("@")) return findByEmail(app, staff, query);
  const caseNumber = Number(/^(?:case )?#?(\d{1,9})$/i.exec(query)?.[1] ?? 0);
  const [byId, byOrder, byAction, byCase] = await Promise.all([
    app.db.select(FOUND).from(conversations).where(eq(conversations.id, query)),
    app.db
      .select({ ...FOUND, position: pendingActions.proposedAt })
      .from(orders)
      .innerJoin(conversations, eq(conversations.id, orders.conversationId))
      .leftJoin(pendingActions, eq(pendingActions.id, orders.actionId))
      .where(or(eq(orders.numberKey, orderNumberKey(query.replace(/^order /i, ""))), eq(orders.id, query))),
    app.db
      .select({ ...FOUND, position: pendingActions.proposedAt })
      .from(pendingActions)
      .innerJoin(conversations, eq(conversations.id, pendingActions.conversationId))
      .where(eq(pendingActions.id, query)),
    app.db
      .select({ ...FOUND, position: cases.turn })
      .from(cases)
      .innerJoin(conversations, eq(conversations.id, cases.conversationId))
      .where(or(eq(cases.id, query), eq(cases.number, caseNumber))),
  ]);
  return [
    ...found("conversation", byId),
    ...found("order", byOrder),
    ...found("action", byAction),
    ...found("case", byCase),
  ];
}
