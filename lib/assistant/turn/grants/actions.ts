import { dismissAction, settleConfirmation } from "@/lib/actions/confirm";
import { openActions } from "@/lib/actions/machine";
import { propose } from "@/lib/actions/propose";
import { recheckActions, withdrawActions } from "@/lib/actions/recheck";
import { requestOf } from "@/lib/actions/revalidate";
import type { ActionGrants } from "@/lib/assistant/tools/actions/grants";
import { readConversation } from "@/lib/journal/queries";
import type { TurnFacts } from "./turn-facts";

export function actionGrants({ tx, actor, input, claimToken }: TurnFacts): ActionGrants {
  const { position } = input;
  return {
    propose: (kind, request) => propose(tx, actor, position, kind, request),
    withdraw: (kinds) => withdrawActions(tx, actor, kinds),
    async recheck(actionIds) {
      // Read now, since this very turn may have placed the hold.
      const held = (await readConversation(tx, actor.conversationId))?.held ?? false;
      return recheckActions(tx, { actor, position, held }, actionIds);
    },
    async showOpen() {
      const newest = (await openActions(tx, actor.conversationId)).at(-1);
      return newest ? propose(tx, actor, position, newest.kind, requestOf(newest)) : null;
    },
    async settle() {
      const sent = input.body.input;
      if (sent && "confirm" in sent)
        return settleConfirmation(tx, actor, { ...sent.confirm, savedAt: input.at }, claimToken);
      if (sent && "dismiss" in sent) return dismissAction(tx, actor, sent.dismiss.actionId);
      throw new Error("Only a confirmation or a dismissal settles an action");
    },
  };
}
