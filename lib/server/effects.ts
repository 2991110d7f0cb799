import type { EffectHandler, EffectHandlers } from "@/lib/platform/outbox/effect";

const handlers: EffectHandler[] = [];

/** Everything that the product does outside its database. */
export const EFFECT_HANDLERS: EffectHandlers = new Map(handlers.map((handler) => [handler.effect.kind, handler]));
