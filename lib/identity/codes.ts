import { randomInt } from "node:crypto";
import { and, desc, eq, gt, ne, type SQL, sql, sum } from "drizzle-orm";
import { type CodePurpose, emailCodes } from "@/drizzle/schema/codes";
import { LIMITS } from "@/lib/core/limits";
import { shopLabel } from "@/lib/core/messages/labels";
import { mailText as t } from "@/lib/core/messages/words";
import { ok, type Result } from "@/lib/core/result";
import { shopSetting } from "@/lib/core/settings/shop";
import type { Actor } from "@/lib/core/vocabulary/actor";
import { type Ctx, later, type Tx } from "@/lib/platform/context";
import { sendMail } from "@/lib/platform/mail/send";
import { spendRate } from "@/lib/platform/rates/spend";
import { keyedHash, sameSecret } from "@/lib/platform/secrets";
import { readSetting } from "@/lib/platform/settings/read";
import { rememberContact } from "./buyers";

const CODE_MINUTES = 10;
/** A proof also ends with its session. */
const PROOF_MS = 2 * 3600_000;
/** A wrong guess counts for this long after its code has expired. */
const GUESS_MEMORY_MS = 3600_000;

type Asker = Omit<Actor, "channel">;
/** `checkCode` hands `purpose` back. */
type CodeRequest = { actor: Asker; email: string; purpose: CodePurpose };

async function remember(
  tx: Tx,
  { actor, email, purpose }: CodeRequest,
  code: string | null,
  wrongGuesses = 0,
): Promise<void> {
  await tx.db.insert(emailCodes).values({
    conversationId: actor.conversationId,
    buyerId: actor.buyerId,
    email: email.trim().toLowerCase(),
    purpose,
    hash: code && keyedHash(tx, "code", `${actor.conversationId}:${code}`),
    wrongGuesses,
    expiresAt: later(tx.now(), CODE_MINUTES * 60_000),
    createdAt: tx.now(),
  });
}

/** Emails six digits, which replace any earlier code in the conversation. */
export async function sendCode(tx: Tx, request: CodeRequest): Promise<Result<null, "rate_limited">> {
  const code = String(randomInt(1_000_000)).padStart(6, "0");
  const { name } = await readSetting(tx, shopSetting);
  const letter = {
    to: request.email,
    subject: t("code.subject", { shop: shopLabel(name) }),
    text: t("code.body", { purpose: request.purpose, code, minutes: CODE_MINUTES }),
    conversationId: request.actor.conversationId,
  };
  const sent = await sendMail(tx, letter, "codesPerRecipient");
  if (!sent.ok) return sent;
  await remember(tx, request, code);
  return ok(null);
}

/** Behaves as `sendCode` does but mails nothing, so that the answers do not tell whether `target` exists. */
export async function sendDecoyCode(
  tx: Tx,
  { target, ...request }: Omit<CodeRequest, "email"> & { target: string },
): Promise<Result<null, "rate_limited">> {
  const limited = await spendRate(tx, "codesPerRecipient", target.trim().toLowerCase());
  if (limited) return limited;
  await remember(tx, { ...request, email: target }, null);
  return ok(null);
}

export type CodeCheck =
  | { outcome: "proven"; email: string; purpose: CodePurpose }
  | { outcome: "wrong" }
  /** None was asked for, or it is used or out of date. */
  | { outcome: "expired" }
  /** This guess took the conversation to the limit: the caller places a security hold. */
  | { outcome: "too_many" }
  /** The conversation or the address has no guesses left for now, so this one was not looked at. */
  | { outcome: "locked" };

async function wrongGuesses(tx: Ctx, whose: SQL): Promise<number> {
  const [row] = await tx.db
    .select({ total: sum(emailCodes.wrongGuesses) })
    .from(emailCodes)
    .where(and(whose, gt(emailCodes.expiresAt, later(tx.now(), -GUESS_MEMORY_MS))));
  return Number(row?.total ?? 0);
}

export type Verdict = "right" | "wrong" | "too_many" | "locked";
type Attempt = { actor: Asker; target: string; isRight: boolean };

/** What the limits make of a guess. It counts nothing. */
export async function judgeGuess(ctx: Ctx, { actor, target, isRight }: Attempt): Promise<Verdict> {
  const wrongHere = await wrongGuesses(ctx, eq(emailCodes.conversationId, actor.conversationId));
  const wrongAtTarget = await wrongGuesses(ctx, eq(emailCodes.email, target));
  if (Math.max(wrongHere, wrongAtTarget) >= LIMITS.wrongCodesPerTarget) return "locked";
  if (isRight) return "right";
  return wrongHere + 1 >= LIMITS.wrongCodesPerTarget ? "too_many" : "wrong";
}

/** Guesses at one target from many conversations take turns, or each would see room under the limit. */
async function lockTarget(tx: Tx, target: string): Promise<void> {
  await tx.db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`code:${target}`}, 0))`);
}

/** A wrong postcode counts as a wrong code does. `target` is in lower case, and the caller holds the conversation's lock. */
export async function countPostcodeGuess(tx: Tx, attempt: Attempt): Promise<Verdict> {
  const { actor, target } = attempt;
  await lockTarget(tx, target);
  const verdict = await judgeGuess(tx, attempt);
  if (verdict === "wrong" || verdict === "too_many")
    await remember(tx, { actor, email: target, purpose: "postcode" }, null, 1);
  return verdict;
}

type Guess = { actor: Asker; code: string };
type Asked = typeof emailCodes.$inferSelect;

async function readAsked(ctx: Ctx, { conversationId, buyerId }: Asker): Promise<Asked | undefined> {
  const [asked] = await ctx.db
    .select()
    .from(emailCodes)
    .where(
      and(
        eq(emailCodes.conversationId, conversationId),
        eq(emailCodes.buyerId, buyerId),
        ne(emailCodes.purpose, "postcode"),
      ),
    )
    .orderBy(desc(emailCodes.sequence))
    .limit(1);
  return asked;
}

/** What `checkCode` would make of a guess. It counts nothing, so nobody may hear it before `checkCode` has agreed. */
export async function judgeCode(ctx: Ctx, { actor, code }: Guess): Promise<CodeCheck> {
  const asked = await readAsked(ctx, actor);
  if (!asked || asked.provenUntil || asked.expiresAt <= ctx.now()) return { outcome: "expired" };
  const guess = keyedHash(ctx, "code", `${actor.conversationId}:${code.replace(/\D/g, "")}`);
  const outcome = await judgeGuess(ctx, { actor, target: asked.email, isRight: sameSecret(guess, asked.hash ?? "") });
  return outcome === "right" ? { outcome: "proven", email: asked.email, purpose: asked.purpose } : { outcome };
}

/**
 * The right code proves its address for the actor's conversation and session, and a wrong one is counted. The caller
 * holds the conversation's lock.
 */
export async function checkCode(tx: Tx, guess: Guess): Promise<CodeCheck> {
  const asked = await readAsked(tx, guess.actor);
  if (!asked) return { outcome: "expired" };
  await lockTarget(tx, asked.email);
  const check = await judgeCode(tx, guess);
  if (check.outcome === "expired" || check.outcome === "locked") return check;
  const proof = { provenSession: guess.actor.session, provenUntil: later(tx.now(), PROOF_MS) };
  await tx.db
    .update(emailCodes)
    .set(check.outcome === "proven" ? proof : { wrongGuesses: asked.wrongGuesses + 1 })
    .where(eq(emailCodes.sequence, asked.sequence));
  // The code's own row is soon dropped, and export and erasure must still find the conversation by this address.
  if (check.outcome === "proven") await rememberContact(tx, guess.actor.buyerId, { email: asked.email });
  return check;
}

/** Ends every code and proof in a conversation, as a sign-out does. Wrong guesses still count. */
export async function endProofs(tx: Tx, conversationId: string): Promise<void> {
  await tx.db
    .update(emailCodes)
    .set({ provenSession: null, provenUntil: tx.now() })
    .where(eq(emailCodes.conversationId, conversationId));
}
