import { z } from "zod";

export const ORDER_SIGNALS = [z.object({ type: z.literal("order_paid"), orderId: z.string() })] as const;
