import { z } from "zod";
import { ORDER_SIGNALS } from "./signals/orders";
import { SELLER_SIGNALS } from "./signals/sellers";
import { SUPPORT_SIGNALS } from "./signals/support";

/**
 * Something that happened outside the conversation. It is journalled and answered by an ordinary turn.
 * It carries ids only: its flow reads the facts through a tool.
 */
export const signalSchema = z.discriminatedUnion("type", [...ORDER_SIGNALS, ...SUPPORT_SIGNALS, ...SELLER_SIGNALS]);

export type Signal = z.infer<typeof signalSchema>;
export type SignalOf<Type extends Signal["type"]> = Extract<Signal, { type: Type }>;
