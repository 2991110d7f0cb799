import type { EffectHandler } from "@/lib/platform/outbox/effect";
import { closeCheckoutHandler } from "./close-checkout";
import { openCheckoutHandler } from "./open-checkout";
import { sendRefundHandler } from "./send-refund";

export const STRIPE_HANDLERS: EffectHandler[] = [openCheckoutHandler, closeCheckoutHandler, sendRefundHandler];
