import type { EffectHandler } from "@/lib/platform/outbox/effect";
import { admitHandler } from "./in/admit";
import { relayHandler } from "./out/relay";
import { sendHandler } from "./out/send";

export const WHATSAPP_HANDLERS: EffectHandler[] = [admitHandler, relayHandler, sendHandler];
