import { and, eq, inArray } from "drizzle-orm";
import { conversations, events } from "@/drizzle/schema/journal";
import { cases } from "@/drizzle/schema/support";
import { readCart } from "@/lib/commerce/cart/queries";
import { formatMoney } from "@/lib/core/money";
import { present } from "@/lib/core/result";
import type { Cart } from "@/lib/core/vocabulary/catalog";
import { type Goal, isOpen, SUPPORT_GOAL } from "@/lib/core/vocabulary/goals";
import {
  blockerInWords,
  goalInWords,
  LAPSE_CAUSES,
  type LapseCause,
  stepInWords,
} from "@/lib/core/vocabulary/goals-and-actions";
import { type Draft, LEFT_ON } from "@/lib/journal/summaries/draft";
import { goodsInWords, orderOfTask, PRODUCT_STEPS } from "@/lib/operations/goals-and-actions/in-words";
import { readLapses } from "@/lib/operations/goals-and-actions/lapses";
import type { Ctx } from "@/lib/platform/context";
import { IS_UNRESOLVED } from "@/lib/support/queries";
import { type Confirmed, nameOf, waits } from "./confirmations";
import { lower, noted, placeOf } from "./note";
import type { Decided } from "./turns";

type Matter = { topic: string; text: string; position: number };
type OpenCase = Pick<typeof cases.$inferSelect, "hold" | "firstRespondedAt" | "waitingSince">;

function standing({ blockers: [blocker], checkpoint }: Goal, lapse: LapseCause | undefined): string {
  if (blocker) return `is stuck: ${lower(blockerInWords(blocker.code))}`;
  if (lapse) return `was not confirmed: ${lower(LAPSE_CAUSES[lapse])}`;
  return `is unfinished. Last step: ${lower(stepInWords(checkpoint.step))}`;
}

function cartInWords({ lines, totalMinor, currency }: Cart): string {
  return `${goodsInWords(lines)} (${formatMoney(totalMinor, currency)})`;
}

function caseInWords({ hold, firstRespondedAt, waitingSince }: OpenCase): string {
  if (hold) return "The chat is on hold until an administrator releases it.";
  if (!firstRespondedAt) return "Waiting for a first reply from staff.";
  return waitingSince ? "Waiting for staff to reply again." : "The case is open, and staff wrote last.";
}

/**
 * What stands open after the turn `last`: its goals, and requests that wait for a decision. Carts, cases and requests
 * change outside turns, so they are read as they are now.
 */
export async function openAfter(
  ctx: Ctx,
  conversationId: string,
  last: Decided,
  actions: Confirmed[],
): Promise<Draft[]> {
  const goals = [...new Map([...last.goals, ...last.changedGoals].map((goal) => [goal.id, goal])).values()].filter(
    isOpen,
  );
  const [found] = await ctx.db
    .select({ buyerId: conversations.buyerId, openCase: cases })
    .from(conversations)
    .leftJoin(cases, and(eq(cases.conversationId, conversations.id), IS_UNRESOLVED))
    .where(eq(conversations.id, conversationId));
  const { buyerId, openCase } = present(found, "the conversation");
  const [cart, lapses] = await Promise.all([readCart(ctx, buyerId), readLapses(ctx, conversationId, goals)]);
  const hasCart = cart.lines.length > 0;

  function inWords(goal: Goal): string | false | null {
    const { kind, checkpoint, id } = goal;
    if (kind === SUPPORT_GOAL) return openCase && caseInWords(openCase);
    if (kind === "checkout") return hasCart && `Checkout of ${cartInWords(cart)} ${standing(goal, lapses.get(id))}.`;
    if (kind === "shopping" && hasCart)
      return !goals.some((other) => other.kind === "checkout") && `Has not ordered the cart: ${cartInWords(cart)}.`;
    if (kind === "shopping")
      return (
        PRODUCT_STEPS.includes(checkpoint.step) &&
        last.product &&
        `Was considering ${last.product}, and has not added it.`
      );
    const order = orderOfTask(checkpoint.resume, last.state.order);
    return `${goalInWords(kind)}${order ? ` (${order})` : ""} ${standing(goal, lapses.get(id))}.`;
  }

  const matters: Matter[] = [
    ...goals.flatMap((goal) => {
      const text = inWords(goal);
      return text ? { topic: goalInWords(goal.kind), text, position: goal.touchedAt } : [];
    }),
    ...actions.filter(waits).map((action) => ({
      topic: "Request",
      text: `${action.undecided ? "Staff have yet to decide on" : "The store has yet to carry out"} ${nameOf(action)}.`,
      position: action.proposedAt,
    })),
  ];
  if (matters.length === 0) return [];
  const positions = matters.map(({ position }) => position);
  const places = await ctx.db
    .select({ position: events.position, session: events.session })
    .from(events)
    .where(and(eq(events.conversationId, conversationId), inArray(events.position, positions)));
  return matters.map(({ position, ...note }, index) => {
    const place = present(
      places.find((each) => each.position === position),
      "the event",
    );
    return noted("open", placeOf(place), { ...note, about: `${LEFT_ON} ${index}` });
  });
}
