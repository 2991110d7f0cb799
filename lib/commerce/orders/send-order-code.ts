import type { Result } from "@/lib/core/result";
import type { Actor } from "@/lib/core/vocabulary/actor";
import { orderNumberKey } from "@/lib/core/vocabulary/orders";
import { sendCode, sendDecoyCode } from "@/lib/identity/codes";
import type { Tx } from "@/lib/platform/context";
import { type OrderClue, readOrderEmail } from "./queries/access";

/** Mails a code to the order's address. Where no order matches it mails nothing, and answers just the same. */
export async function sendOrderCode(tx: Tx, actor: Actor, clue: OrderClue): Promise<Result<null, "rate_limited">> {
  const purpose = "see and change your orders";
  const email = await readOrderEmail(tx, clue);
  if (email !== null) return sendCode(tx, { actor, email, purpose });
  const target = clue.email?.trim().toLowerCase() ?? `order:${orderNumberKey(clue.number ?? "")}`;
  return sendDecoyCode(tx, { actor, target, purpose });
}
