import { ARTICLE_FLOWS } from "./articles/registry";

import { conversationFlows } from "./conversation/registry";
import type { ActionFlows, CommandFlows, SignalFlows } from "./flow";
import { FORM_FLOWS } from "./forms/by-questions";
import { ORDER_ACTION_FLOWS, ORDER_COMMAND_FLOWS, ORDER_SIGNAL_FLOWS } from "./orders/registry";
import { SELLER_ACTION_FLOWS, SELLER_COMMAND_FLOWS, SELLER_SIGNAL_FLOWS } from "./sellers/registry";
import { SHOPPING_FLOWS } from "./shopping/registry";
import { SUPPORT_COMMAND_FLOWS, SUPPORT_HANDOFF_FLOWS, SUPPORT_SIGNAL_FLOWS } from "./support/registry";

/** A new command, signal or kind of action does not compile until it has a flow here. */
const ACTION_FLOWS: ActionFlows = { ...ORDER_ACTION_FLOWS, ...SELLER_ACTION_FLOWS };

const COMMAND_FLOWS: CommandFlows = {
  ...conversationFlows(ACTION_FLOWS),
  ...SHOPPING_FLOWS,
  ...ARTICLE_FLOWS,
  ...FORM_FLOWS,
  ...ORDER_COMMAND_FLOWS,
  ...SUPPORT_COMMAND_FLOWS,
  ...SELLER_COMMAND_FLOWS,
};

const SIGNAL_FLOWS: SignalFlows = { ...ORDER_SIGNAL_FLOWS, ...SUPPORT_SIGNAL_FLOWS, ...SELLER_SIGNAL_FLOWS };

export const FLOWS = {
  commands: COMMAND_FLOWS,
  signals: SIGNAL_FLOWS,
  actions: ACTION_FLOWS,
  handoff: SUPPORT_HANDOFF_FLOWS,
};
export type Flows = typeof FLOWS;
