import { widgetPersonalData } from "@/lib/channels/widget/personal-data";
import { orderPersonalData } from "@/lib/commerce/orders/personal-data";
import { identityPersonalData } from "@/lib/identity/personal-data";
import { attachmentsPersonalData } from "@/lib/journal/attachments/personal-data";
import { journalPersonalData } from "@/lib/journal/personal-data";
import { summariesPersonalData } from "@/lib/journal/summaries/personal-data";
import { historyPersonalData } from "@/lib/operations/history/personal-data";
import { mailPersonalData } from "@/lib/platform/mail/personal-data";
import { outboxPersonalData } from "@/lib/platform/outbox/personal-data";
import type { PersonalData } from "@/lib/platform/personal-data";

/** Every folder that holds personal data. Erasure runs in this order, which follows the lock order. */
export const PERSONAL_DATA: readonly PersonalData[] = [
  journalPersonalData,
  summariesPersonalData,
  orderPersonalData,
  outboxPersonalData,
  attachmentsPersonalData,
  widgetPersonalData,
  identityPersonalData,
  mailPersonalData,
  historyPersonalData,
];
