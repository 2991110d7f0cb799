import { z } from "zod";
import type { DestinationType } from "@/lib/core/vocabulary/notifications";
import type { Effect } from "@/lib/platform/outbox/effect";

/** The destination's address and secret are read when it is sent, so the outbox never holds them. */
const deliverySchema = z.object({
  destinationId: z.string(),
  kind: z.string(),
  title: z.string(),
  url: z.string(),
  /** More for a webhook's receiver. Slack and email show only the title and the link. */
  data: z.record(z.string(), z.unknown()).optional(),
});
export type Delivery = z.infer<typeof deliverySchema>;

export const DELIVERY_EFFECTS: Record<DestinationType, Effect<Delivery>> = {
  slack: { kind: "notify.slack", payload: deliverySchema },
  email: { kind: "notify.email", payload: deliverySchema },
  webhook: { kind: "notify.webhook", payload: deliverySchema },
};
