import { admitHandler } from "@/lib/channels/whatsapp/in/admit";
import { relayHandler } from "@/lib/channels/whatsapp/out/relay";
import { sendHandler } from "@/lib/channels/whatsapp/out/send";
import { orderNewsHandler } from "@/lib/commerce/orders/tell-buyer";
import { closeCheckoutHandler } from "@/lib/commerce/payments/stripe/close-checkout";
import { openCheckoutHandler } from "@/lib/commerce/payments/stripe/open-checkout";
import { sendRefundHandler } from "@/lib/commerce/payments/stripe/send-refund";
import { answerPrivacyNotice } from "@/lib/operations/privacy/store-requests";
import { mailHandler } from "@/lib/platform/mail/deliver";
import type { EffectHandler, EffectHandlers } from "@/lib/platform/outbox/effect";
import { adoptOrdersHandler } from "@/lib/stores/connected/adopt-orders";
import { privacyHandler, rereadHandler } from "@/lib/stores/connected/webhooks/notices";
import { storeChangeHandler } from "@/lib/stores/connected/write-change";
import { NOTIFICATION_HANDLERS } from "@/lib/support/notifications/deliver";

const handlers: EffectHandler[] = [
  mailHandler,
  ...NOTIFICATION_HANDLERS,
  admitHandler,
  relayHandler,
  sendHandler,
  openCheckoutHandler,
  closeCheckoutHandler,
  sendRefundHandler,
  orderNewsHandler,
  rereadHandler,
  privacyHandler(answerPrivacyNotice),
  storeChangeHandler,
  adoptOrdersHandler,
];

/** Everything that the product does outside its database. */
export const EFFECT_HANDLERS: EffectHandlers = new Map(handlers.map((handler) => [handler.effect.kind, handler]));
