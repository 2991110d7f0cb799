import { errorsText as t } from "@/lib/core/messages/words";
import { ok, type Result, refuse } from "@/lib/core/result";
import type { Actor } from "@/lib/core/vocabulary/actor";
import { issueToken } from "@/lib/identity/buyers";
import { checkCode, endProofs, sendCode } from "@/lib/identity/codes";
import { readLink, signLink } from "@/lib/identity/links";
import { readBuyer } from "@/lib/identity/queries";
import { lockConversation } from "@/lib/journal/conversations";
import { conversationSpeech, speakingTo } from "@/lib/journal/speech";
import type { Ctx, Tx } from "@/lib/platform/context";
import { transact } from "@/lib/platform/db/transact";
import { shopLanguages } from "@/lib/platform/languages/locale";
import { keyedHash } from "@/lib/platform/secrets";
import { openCase } from "./open-case";

const LINK_PURPOSE = "reopen";
const LINK_LIFETIME_MS = 30 * 24 * 3600_000;

const DEAD_LINK = refuse("not_found", "link_expired", () => t("linkExpired"));
const NO_GUESSES_LEFT = refuse("rate_limited", "too_many_codes", () => t("tooManyCodes"));

function markOf(ctx: Ctx, email: string): string {
  return keyedHash(ctx, LINK_PURPOSE, email.toLowerCase());
}

/** Bound to the address it is sent to, without naming it. As a fragment, it reaches no server's log. */
export async function reopenUrl(ctx: Ctx, conversationId: string, email: string): Promise<string> {
  const subject = `${conversationId} ${markOf(ctx, email)}`;
  const link = await signLink(ctx, { purpose: LINK_PURPOSE, subject, lifetimeMs: LINK_LIFETIME_MS });
  // The page is rendered without the fragment, so it must be told the language.
  const hasChoice = (await shopLanguages(ctx)).length > 1;
  const query = hasChoice ? `?locale=${(await conversationSpeech(ctx, conversationId)).locale}` : "";
  return `${ctx.env.PUBLIC_URL}/reopen${query}#${link}`;
}

/** A link dies with the buyer's details, so erasure ends it. */
function withLink<T>(
  ctx: Ctx,
  link: string,
  work: (tx: Tx, actor: Actor, email: string) => Promise<Result<T>>,
): Promise<Result<T>> {
  return transact(ctx, async (tx) => {
    const [conversationId, mark] = (await readLink(tx, LINK_PURPOSE, link))?.split(" ") ?? [];
    const conversation = conversationId ? await lockConversation(tx, conversationId) : null;
    if (!conversation) return DEAD_LINK;
    const { id, buyerId, session, channel } = conversation;
    const given = (await readBuyer(tx, buyerId))?.knownValues ?? [];
    const email = given.find(({ kind, value }) => kind === "email" && markOf(tx, value) === mark)?.value;
    if (!email) return DEAD_LINK;
    const actor = { buyerId, conversationId: id, session, channel };
    return speakingTo(tx, id, async () => ({ ...(await work(tx, actor, email.toLowerCase())) }));
  });
}

export function sendReopenCode(ctx: Ctx, link: string): Promise<Result<null>> {
  return withLink(ctx, link, (tx, actor, email) => sendCode(tx, { actor, email, purpose: "reopen" }));
}

/** The link alone opens nothing: a forwarded email must not hand over the conversation. */
export function reopen(ctx: Ctx, link: string, code: string): Promise<Result<{ id: string; token: string }>> {
  return withLink(ctx, link, async (tx, actor, email) => {
    const { conversationId, buyerId } = actor;
    const check = await checkCode(tx, { actor, code });
    if (check.outcome === "proven" && check.email === email) {
      // Anyone can type an address into a chat. Its owner's code must not open their orders to that other device.
      await endProofs(tx, conversationId);
      return ok({ id: conversationId, token: await issueToken(tx, buyerId) });
    }
    if (check.outcome === "too_many") {
      await openCase(tx, {
        conversationId,
        rule: "wrong_codes",
        title: "Wrong codes for an emailed link",
        hold: "security",
      });
    }
    if (check.outcome === "too_many" || check.outcome === "locked") return NO_GUESSES_LEFT;
    return check.outcome === "wrong"
      ? refuse("invalid", "wrong_code", t("wrongCode"))
      : refuse("invalid", "code_expired", t("codeExpired"));
  });
}
