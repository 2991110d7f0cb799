import { actionsChore } from "@/lib/actions/sweep";
import { ARTICLE_VECTORS_CHORE, encodeStaleArticles } from "@/lib/commerce/articles/vectors";
import { encodeProducts, PRODUCT_VECTORS_CHORE } from "@/lib/commerce/catalog/search/encode-products";
import { exchangeHoldsChore } from "@/lib/commerce/orders/exchanges/move-exchange";
import { STRIPE_CHORES } from "@/lib/commerce/payments/stripe/chores";
import { dropDecidedApplicationsChore } from "@/lib/commerce/sellers/applications";
import { stockWatchesChore } from "@/lib/commerce/stock-watches/tell-watchers";
import { turnsChore } from "@/lib/engine/drain";
import { ASSISTANT } from "@/lib/features";
import { dropExpiredChore } from "@/lib/identity/expiry";
import { SUMMARIES_CHORE, summariseDue } from "@/lib/journal/summaries/summarise";
import { healthChore } from "@/lib/operations/health/alerts";
import { gapChecksChore } from "@/lib/operations/insights/closing";
import { gapsChore } from "@/lib/operations/insights/collect";
import { ERASURES_CHORE, finishErasures } from "@/lib/operations/privacy/erase";
import { dropLeftovers } from "@/lib/operations/privacy/leftovers";
import { applyRetention } from "@/lib/operations/privacy/retention";
import { RECONCILER_CHORES } from "@/lib/operations/reconciler/reconcile";
import { reportDaysChore } from "@/lib/operations/reports/keep-days";
import { summariseByRule } from "@/lib/operations/summaries/summarise-by-rule";
import type { Chore } from "@/lib/platform/chore";
import { OUTBOX_CHORE } from "@/lib/platform/outbox/enqueue";
import { runOutbox } from "@/lib/platform/outbox/run";
import { sweepChore } from "@/lib/stores/connected/catalog/sweep";
import { caseWordsChore } from "@/lib/support/case-words";
import { unreadRepliesChore } from "@/lib/support/email-unread";
import { caseTimersChore } from "@/lib/support/timers";
import { summariseByModel } from "@/lib/understanding/model/summarise";
import { EFFECT_HANDLERS } from "./effects";

/** All background work. */
export const CHORES: readonly Chore[] = [
  turnsChore(ASSISTANT),
  actionsChore,
  caseTimersChore,
  caseWordsChore,
  exchangeHoldsChore,
  stockWatchesChore,
  unreadRepliesChore,
  dropExpiredChore,
  dropDecidedApplicationsChore,
  { name: OUTBOX_CHORE, everyMs: 2000, run: (app) => runOutbox(app, EFFECT_HANDLERS) },
  { name: SUMMARIES_CHORE, everyMs: 5000, run: (app) => summariseDue(app, summariseByModel, summariseByRule) },
  { name: PRODUCT_VECTORS_CHORE, everyMs: 60_000, run: encodeProducts },
  { name: ARTICLE_VECTORS_CHORE, everyMs: 60_000, run: encodeStaleArticles },
  sweepChore,
  ...STRIPE_CHORES,
  ...RECONCILER_CHORES,
  gapsChore,
  gapChecksChore,
  reportDaysChore,
  healthChore,
  { name: ERASURES_CHORE, everyMs: 60_000, run: finishErasures },
  { name: "retention", everyMs: 3_600_000, run: applyRetention },
  { name: "leftovers", everyMs: 3_600_000, run: dropLeftovers },
];
