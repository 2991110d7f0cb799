import { tool } from "@/lib/assistant/tools/tool";
import type { ActionKindName, RequestOf } from "@/lib/core/vocabulary/action";

type Asked = { [Name in ActionKindName]: { kind: Name; request: RequestOf<Name> } }[ActionKindName];

export const ACTION_TOOLS = {
  propose_action: tool(({ grants }, { kind, request }: Asked) => grants.actions.propose(kind, request), "planned"),
  show_open_action: tool(({ grants }, _: null) => grants.actions.showOpen(), "planned"),
  settle_action: tool(({ grants }, _: null) => grants.actions.settle()),
  withdraw_actions: tool(({ grants }, { kinds }: { kinds?: ActionKindName[] }) => grants.actions.withdraw(kinds)),
  recheck_actions: tool(({ grants }, { actionIds }: { actionIds: string[] }) => grants.actions.recheck(actionIds)),
};
