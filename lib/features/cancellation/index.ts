import { z } from "zod";
import type { Declaration } from "@/lib/engine/feature";
import { AN_ORDER, orderOf, WHICH_ORDER } from "@/lib/features/tracking";
import type { Reads } from "@/lib/understanding/choose/heard";
import { offer } from "@/lib/understanding/model/offer";
import { cancelOrderKind } from "./action";
import { cancelOrder, cancelOrderFlow } from "./flow";
import { READS } from "./read";

const names = {
  commands: [z.object({ type: z.literal("cancel_order"), ...AN_ORDER })],
  goals: { cancellation: { child: true } },
  actions: { cancel_order: cancelOrderKind },
};

export const cancellation: Declaration<typeof names> & Reads = {
  ...names,
  area: "Changing and cancelling orders",
  offers: {
    cancel_order: offer("Wants to cancel the whole of an order", WHICH_ORDER, (which) => ({
      type: "cancel_order",
      ...orderOf(which),
    })),
  },
  ...READS,
  flows: { cancel_order: cancelOrder },
  actionFlows: { cancel_order: cancelOrderFlow },
  traits: { order_matter: ["cancel_order"] },
};
