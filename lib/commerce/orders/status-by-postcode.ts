import { desc } from "drizzle-orm";
import { orders } from "@/drizzle/schema/orders";
import type { Actor } from "@/lib/core/vocabulary/actor";
import type { Address } from "@/lib/core/vocabulary/address";
import { type OrderStatus, orderNumberKey } from "@/lib/core/vocabulary/orders";
import { countPostcodeGuess, judgeGuess, type Verdict } from "@/lib/identity/codes";
import type { Ctx, Tx } from "@/lib/platform/context";
import { numbered } from "./queries/access";

export type PostcodeGuess = { number: string; postalCode: string };
type Status = { number: string; status: OrderStatus };
export type PostcodeCheck = ({ outcome: "right" } & Status) | { outcome: Exclude<Verdict, "right"> };

/** A ZIP code is the same with or without its last four digits. */
function keyOf(postalCode: string, { country }: Address): string {
  const key = postalCode.toUpperCase().replace(/[^A-Z0-9]/g, "");
  return country === "US" ? key.replace(/^(\d{5})\d{4}$/, "$1") : key;
}

async function findStatus(ctx: Ctx, { number, postalCode }: PostcodeGuess): Promise<Status | null> {
  const rows = await ctx.db
    .select({ number: orders.number, status: orders.status, address: orders.address })
    .from(orders)
    .where(numbered(number))
    .orderBy(desc(orders.placedAt));
  const found = rows.find(({ address }) => {
    const key = address && keyOf(postalCode, address);
    return key && key === keyOf(address.postalCode, address);
  });
  return found ? { number: found.number, status: found.status } : null;
}

/** Guesses count against the number whether or not an order has it, so a lock does not tell that one does. */
function targetOf({ number }: PostcodeGuess): string {
  return `order:${orderNumberKey(number).toLowerCase()}`;
}

/** What `checkPostcode` would make of a guess. It counts nothing, so nobody may hear it before that has agreed. */
export async function judgePostcode(ctx: Ctx, actor: Actor, guess: PostcodeGuess): Promise<PostcodeCheck> {
  const found = await findStatus(ctx, guess);
  const outcome = await judgeGuess(ctx, { actor, target: targetOf(guess), isRight: found !== null });
  if (outcome !== "right") return { outcome };
  return found ? { outcome, ...found } : { outcome: "wrong" };
}

export async function checkPostcode(tx: Tx, actor: Actor, guess: PostcodeGuess): Promise<Verdict> {
  return countPostcodeGuess(tx, { actor, target: targetOf(guess), isRight: (await findStatus(tx, guess)) !== null });
}
