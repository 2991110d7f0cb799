import { orderNewsHandler } from "@/lib/commerce/orders/tell-buyer";
import { mailHandler } from "@/lib/platform/mail/deliver";
import type { EffectHandler, EffectHandlers } from "@/lib/platform/outbox/effect";

const handlers: EffectHandler[] = [mailHandler, orderNewsHandler];

/** Everything that the product does outside its database. */
export const EFFECT_HANDLERS: EffectHandlers = new Map(handlers.map((handler) => [handler.effect.kind, handler]));
