import { and, eq, type SQL } from "drizzle-orm";
import { whatsappSends } from "@/drizzle/schema/whatsapp";
import { readEventsBetween } from "@/lib/journal/queries";
import { type RelayedEvent, whatsappRelay } from "@/lib/journal/relay";
import { conversationSpeech } from "@/lib/journal/speech";
import type { Tx } from "@/lib/platform/context";
import { speaking, speechFor } from "@/lib/platform/languages/speaking";
import type { EffectHandler } from "@/lib/platform/outbox/effect";
import { queueSend } from "./send";
import { type Part, translate } from "./translate";

export function partsOf({ conversationId, position }: RelayedEvent): SQL | undefined {
  return and(eq(whatsappSends.conversationId, conversationId), eq(whatsappSends.position, position));
}

export async function saveParts(tx: Tx, event: RelayedEvent, parts: Part[]): Promise<void> {
  if (parts.length === 0) return;
  const rows = parts.map((each, part) => ({ ...event, ...each, part, id: tx.newId("send"), createdAt: tx.now() }));
  await tx.db.insert(whatsappSends).values(rows);
}

async function relay(tx: Tx, relayed: RelayedEvent): Promise<void> {
  const { conversationId, position } = relayed;
  const [event] = await readEventsBetween(tx, conversationId, position, position);
  if (!event) return;
  // An older button would otherwise arrive under this newer summary, and seem to belong to it.
  if (event.body.surfaces?.some(({ kind }) => kind === "confirmation")) {
    await tx.db.delete(whatsappSends).where(and(eq(whatsappSends.conversationId, conversationId), whatsappSends.held));
  }
  // A template has saved its own part already.
  if ((await tx.db.$count(whatsappSends, partsOf(relayed))) === 0) {
    // The conversation may have changed its language since this reply was written.
    const { locale } = event.body;
    const spoken = await (locale ? speechFor(tx, locale) : conversationSpeech(tx, conversationId));
    await saveParts(
      tx,
      relayed,
      speaking(spoken, () => translate(position, event.body)),
    );
  }
  const parts = await tx.db.select().from(whatsappSends).where(partsOf(relayed)).orderBy(whatsappSends.part);
  for (const part of parts) if (!part.held) await queueSend(tx, part);
}

/** Calls nobody: it turns an event into sends, in the transaction that marks it done, and so exactly once. */
export const relayHandler: EffectHandler<RelayedEvent> = {
  effect: whatsappRelay,
  perform: async () => ({ outcome: "done", result: {} }),
  whenUnknown: "resend",
  undo: "irreversible",
  onDone: relay,
};
