import { and, eq, lt, sql } from "drizzle-orm";
import { conversations } from "@/drizzle/schema/journal";
import type { Channel } from "@/lib/core/vocabulary/events";
import type { Tx } from "@/lib/platform/context";
import { statement } from "@/lib/platform/db/statement";
import { servedLocale } from "@/lib/platform/languages/locale";
import { publish } from "@/lib/platform/live/publish";
import { keyedHash } from "@/lib/platform/secrets";
import type { Conversation } from "./queries";

/** `locale` is what the buyer asks for, and counts only if the shop serves its language. */
type Opening = { at?: Date; networkAddress?: string; locale?: string | null };

export async function openConversation(
  tx: Tx,
  buyerId: string,
  channel: Channel,
  { at = tx.now(), networkAddress, locale: wanted }: Opening = {},
): Promise<string> {
  const id = tx.newId("conv");
  const networkKey = networkAddress && keyedHash(tx, "network", networkAddress);
  const locale = await servedLocale(tx, wanted);
  await tx.db
    .insert(conversations)
    .values({ id, buyerId, channel, locale, networkKey, lastEventAt: at, createdAt: at });
  publish(tx, "conversations");
  return id;
}

const lock = statement<{ id: string; moves: number }>()((db, slot) =>
  db
    .update(conversations)
    .set({ version: sql`${conversations.version} + ${slot("moves")}` })
    .where(eq(conversations.id, slot("id")))
    .returning(),
);

/**
 * The first lock that every writer of a conversation takes. A transaction takes at most one. It moves the version,
 * so a turn that has loaded its scene decides again. Only a writer that changes nothing in a scene may leave it.
 */
export async function lockConversation(tx: Tx, id: string, { changesScene = true } = {}): Promise<Conversation | null> {
  return (await lock(tx.db, { id, moves: Number(changesScene) }))[0] ?? null;
}

/** For erasure. From its commit on, no message, signal, note or file is added. */
export async function closeConversation(tx: Tx, id: string): Promise<void> {
  await tx.db.update(conversations).set({ closed: true }).where(eq(conversations.id, id));
}

/** Called with each hold and release, so that capture stamps what is sent meanwhile. */
export async function setHeld(tx: Tx, id: string, held: boolean): Promise<void> {
  await tx.db.update(conversations).set({ held }).where(eq(conversations.id, id));
}

/** Only ever forwards. */
export async function advanceSummarised(tx: Tx, id: string, position: number): Promise<void> {
  await tx.db
    .update(conversations)
    .set({ summarised: position })
    .where(and(eq(conversations.id, id), lt(conversations.summarised, position)));
}
