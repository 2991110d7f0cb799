import type { Speech } from "@/lib/core/languages/speech";
import { ENGLISH } from "@/lib/core/languages/speech";
import type { Ctx } from "@/lib/platform/context";
import { servedSpeech, shopLanguages } from "@/lib/platform/languages/locale";
import { speaking } from "@/lib/platform/languages/speaking";
import { readConversation } from "./queries";

/**
 * How this conversation's buyer is read and answered. With no conversation, or one that is not `buyerId`'s where that
 * is given, it is the shop's first language.
 */
export async function conversationSpeech(
  ctx: Ctx,
  conversationId: string | null | undefined,
  buyerId?: string,
): Promise<Speech> {
  const hasChoice = (await shopLanguages(ctx)).some(({ code }) => code !== ENGLISH.code);
  const conversation = hasChoice && conversationId ? await readConversation(ctx, conversationId) : null;
  return servedSpeech(ctx, !buyerId || conversation?.buyerId === buyerId ? conversation?.locale : null);
}

/** For what is written to a buyer from outside a turn. */
export async function speakingTo<T>(
  ctx: Ctx,
  conversationId: string | null | undefined,
  work: () => T | Promise<T>,
): Promise<T> {
  return speaking(await conversationSpeech(ctx, conversationId), work);
}
