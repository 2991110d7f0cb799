import { ACTION_TOOLS } from "./actions/registry";
import { ARTICLE_TOOLS } from "./articles/registry";
import { CONVERSATION_TOOLS } from "./conversation/registry";
import { ORDER_TOOLS } from "./orders/registry";
import { SELLER_TOOLS } from "./sellers/registry";
import { SHOPPING_TOOLS } from "./shopping/registry";
import { SUMMARY_TOOLS } from "./summaries/registry";
import { SUPPORT_TOOLS } from "./support/registry";
import type { Tool } from "./tool";

export const TOOLS = {
  ...ACTION_TOOLS,
  ...ARTICLE_TOOLS,
  ...CONVERSATION_TOOLS,
  ...SHOPPING_TOOLS,
  ...ORDER_TOOLS,
  ...SELLER_TOOLS,
  ...SUMMARY_TOOLS,
  ...SUPPORT_TOOLS,
} satisfies Record<string, Tool>;
