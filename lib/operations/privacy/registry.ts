import { actionsPersonalData } from "@/lib/actions/personal-data";
import { whatsappPersonalData } from "@/lib/channels/whatsapp/personal-data";
import { widgetPersonalData } from "@/lib/channels/widget/identify";
import { cartPersonalData } from "@/lib/commerce/cart/edit";
import { orderPersonalData } from "@/lib/commerce/orders/personal-data";
import { sellersPersonalData } from "@/lib/commerce/sellers/personal-data";
import { stockWatchesPersonalData } from "@/lib/commerce/stock-watches/personal-data";
import { assistantPersonalData } from "@/lib/engine/personal-data";
import { identityPersonalData } from "@/lib/identity/personal-data";
import { attachmentsPersonalData } from "@/lib/journal/attachments/personal-data";
import { journalPersonalData, networkPersonalData } from "@/lib/journal/personal-data";
import { summariesPersonalData } from "@/lib/journal/summaries/personal-data";
import { historyPersonalData } from "@/lib/operations/history/import-history";
import { gapsPersonalData } from "@/lib/operations/insights/personal-data";
import { ratingsPersonalData } from "@/lib/operations/outcomes/ratings";
import { checksPersonalData } from "@/lib/operations/rehearsal/personal-data";
import { mailPersonalData } from "@/lib/platform/mail/personal-data";
import { outboxPersonalData } from "@/lib/platform/outbox/personal-data";
import type { PersonalData } from "@/lib/platform/personal-data";
import { supportPersonalData } from "@/lib/support/personal-data";
import { teachingPersonalData } from "@/lib/understanding/teaching/personal-data";

/** Every folder that holds personal data. Erasure runs in this order, which follows the lock order. */
export const PERSONAL_DATA: readonly PersonalData[] = [
  journalPersonalData,
  networkPersonalData,
  summariesPersonalData,
  assistantPersonalData,
  teachingPersonalData,
  checksPersonalData,
  supportPersonalData,
  actionsPersonalData,
  orderPersonalData,
  sellersPersonalData,
  cartPersonalData,
  stockWatchesPersonalData,
  outboxPersonalData,
  mailPersonalData,
  attachmentsPersonalData,
  widgetPersonalData,
  whatsappPersonalData,
  historyPersonalData,
  ratingsPersonalData,
  gapsPersonalData,
  identityPersonalData,
];
