import { and, desc, eq } from "drizzle-orm";
import { conversations } from "@/drizzle/schema/journal";
import { orders } from "@/drizzle/schema/orders";
import { cases } from "@/drizzle/schema/support";
import type { FoundBuyer } from "@/lib/core/contracts/case-detail";
import { orderNumberKey } from "@/lib/core/vocabulary/orders";
import { type Buyer, readBuyers, searchBuyers } from "@/lib/identity/queries";
import type { Ctx } from "@/lib/platform/context";
import { IS_UNRESOLVED } from "@/lib/support/queries";
import { readOrderLines } from "./case-context";

const FOUND_BUYERS = 8;
const SHOWN_EACH = 3;

async function describe(ctx: Ctx, { id, name, email, phone }: Buyer): Promise<FoundBuyer> {
  const chats = await ctx.db
    .select({
      id: conversations.id,
      channel: conversations.channel,
      lastEventAt: conversations.lastEventAt,
      openCaseId: cases.id,
    })
    .from(conversations)
    .leftJoin(cases, and(eq(cases.conversationId, conversations.id), IS_UNRESOLVED))
    .where(eq(conversations.buyerId, id))
    .orderBy(desc(conversations.lastEventAt))
    .limit(SHOWN_EACH);
  return {
    ...{ id, name, email, phone },
    conversations: chats.map((chat) => ({ ...chat, lastEventAt: chat.lastEventAt.toISOString() })),
    orders: await readOrderLines(ctx, eq(orders.buyerId, id), SHOWN_EACH),
  };
}

/** The buyer of that very order first, then those whose name, email or phone number holds the text. */
export async function findBuyers(ctx: Ctx, q: string): Promise<FoundBuyer[]> {
  const byOrder = await ctx.db
    .select({ buyerId: orders.buyerId })
    .from(orders)
    .where(eq(orders.numberKey, orderNumberKey(q)));
  const ids = [
    ...new Set([...byOrder.flatMap(({ buyerId }) => buyerId ?? []), ...(await searchBuyers(ctx, q, FOUND_BUYERS))]),
  ];
  const buyers = await readBuyers(ctx, ids);
  return Promise.all(ids.flatMap((id) => buyers.get(id) ?? []).map((buyer) => describe(ctx, buyer)));
}
