import { listOf } from "@/lib/core/text";
import type { Command } from "@/lib/core/vocabulary/command";
import type { Constraint } from "@/lib/core/vocabulary/constraints";
import { orderNumberKey } from "@/lib/core/vocabulary/orders";
import type { State } from "@/lib/core/vocabulary/state";
import { constraintLabel, isStory } from "@/lib/features/discovery";

const GOODS_NAMED = 3;

export function goodsInWords(lines: readonly { title: string; quantity?: number }[]): string {
  const named = lines.slice(0, GOODS_NAMED).map(({ title, quantity }) => (quantity ? `${quantity} × ${title}` : title));
  return listOf(lines.length > GOODS_NAMED ? [...named, `${lines.length - GOODS_NAMED} more`] : named);
}

/** The steps of shopping at which one product is in hand. */
export const PRODUCT_STEPS = ["viewing", "choosing"];

/** What the turn at `position` searched by. A search that finds nothing withdraws its topic, which still counts here. */
export function searchedBy(constraints: readonly Constraint[], position: number): Constraint[] {
  return constraints.filter(
    ({ status, setAt }) => status === "active" || (status === "withdrawn" && setAt === position),
  );
}

/** Such as "jacket (green, under $150.00)". */
export function searchInWords(constraints: readonly Constraint[], currency: string): string {
  const words = (ofTopic: boolean): string =>
    constraints
      .filter(({ facet }) => (facet === "topic") === ofTopic)
      .map((constraint) => (isStory(constraint) ? `“${constraint.value}”` : constraintLabel(constraint, currency)))
      .join(", ");
  const [topics, limits] = [words(true), words(false)];
  return topics && limits ? `${topics} (${limits})` : topics || limits;
}

/** A task may name an order that the buyer has only claimed. The state names one only once it has been opened to them. */
export function orderOfTask(task: Command, order: State["order"] | undefined): string | null {
  const claimed = "orderNumber" in task ? task.orderNumber : undefined;
  return claimed && order && orderNumberKey(claimed) === orderNumberKey(order.number) ? order.number : null;
}
