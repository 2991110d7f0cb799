import type { CommandFlow } from "@/lib/assistant/flows/flow";
import { isFresh } from "@/lib/assistant/flows/freshness";
import { orderHandedOver, orderNotSeen, personAsked, whichOrder } from "@/lib/assistant/replies/support/handoff";
import { within } from "@/lib/assistant/tools/call";
import { set } from "@/lib/core/vocabulary/patches";
import { WITH_STAFF } from "./support-goal";

/** The case opens at once, even where the order is still in doubt: nobody who asks for a person is kept from one. */
export const requestHuman: CommandFlow<"request_human"> = async ({ orderNumber, aboutOrder }, scene, call) => {
  const pointedAt = scene.state.order && isFresh(scene.state.order, scene) ? scene.state.order.number : undefined;
  const number = orderNumber ?? (aboutOrder ? pointedAt : undefined);
  const orders = number || aboutOrder ? await call("find_case_orders", number ? { number } : null) : null;
  const [order, ...others] = orders?.value ?? [];

  if (orders && order && others.length === 0) {
    const subject = { type: "order", id: order.id } as const;
    const handoff = await call("open_case", { rule: "requested", title: `Help with order ${order.number}`, subject });
    return { say: [orderHandedOver({ handoff, order: within(orders, order) })], goals: [WITH_STAFF], aside: true };
  }

  const handoff = await call("open_case", { rule: "requested", title: "Asked for a person" });
  if (orders && order) {
    const options = orders.value.map(({ number }) => ({
      label: number,
      command: { type: "request_human" as const, orderNumber: number },
    }));
    return {
      say: [personAsked({ handoff }), whichOrder({ orders })],
      goals: [WITH_STAFF],
      patches: [set("question", { topic: "case_order", options })],
    };
  }
  return {
    say: [...(orderNumber ? [orderNotSeen()] : []), personAsked({ handoff })],
    goals: [WITH_STAFF],
    aside: true,
  };
};
