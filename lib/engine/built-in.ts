import { verdictOnDismissing } from "@/lib/actions/confirm";
import type { ActionRow } from "@/lib/actions/machine";
import { type Ending, ended, endSubmitted, findAction, isOpenAction } from "@/lib/actions/machine";
import { prepare, toProposal } from "@/lib/actions/propose";
import { revalidate } from "@/lib/actions/revalidate";
import { ok, present, type Result } from "@/lib/core/result";
import type { ActionVerdict, Lapse, Proposal } from "@/lib/core/vocabulary/action";
import { tool, type View, writeKind } from "./tool";

type Ended = Ending & { actionId: string };

/** Puts actions in the view, each in the place of what it was. */
export function putActions(view: View, ...actions: (ActionRow | undefined)[]): void {
  const all = [...view.actions, ...actions.flatMap((action) => action ?? [])];
  view.actions = [...new Map(all.map((action) => [action.id, action])).values()];
}

async function prepareAction(
  view: View,
  { kind, request }: Pick<ActionRow, "kind" | "request">,
  options?: { asShown: boolean },
): Promise<Result<Proposal>> {
  const asked = { kind, request, proposedAt: view.input.position };
  const prepared = await prepare(view, view.kindOf(kind), asked, view.actions.filter(isOpenAction), options);
  if (!prepared.ok) return prepared;
  view.prepared.set(prepared.value.action.id, prepared.value);
  return ok(toProposal(prepared.value.action));
}

async function endingOf(view: View, action: ActionRow): Promise<Ending | null> {
  if (view.withStaff.held) return { event: "invalidate", why: "paused" };
  const ending = await revalidate(view, view.kindOf(action.kind), action);
  // A confirmation saved in time may be waiting behind this turn, and then it is that turn's to judge.
  const isOver = action.expiresAt < view.app.now() && !view.isFollowed;
  return ending ?? (isOver ? { event: "expire", why: "time_limit" } : null);
}

/** The tools and writes of pending actions, which every feature shares. */
export const ENGINE_TOOLS = {
  prepare_action: tool(prepareAction),

  /** The newest open action, afresh only if its facts have changed. Null if there is none. */
  prepare_open_action: tool(async (view, _: null): Promise<Result<Proposal> | null> => {
    const newest = view.actions.findLast(isOpenAction);
    return newest ? prepareAction(view, newest, { asShown: true }) : null;
  }),

  list_open_actions: tool(async ({ actions }, { kinds }: { kinds?: string[] }) =>
    actions.filter((action) => isOpenAction(action) && (kinds?.includes(action.kind) ?? true)).map(({ id }) => id),
  ),

  /** Takes no arguments: it acts on the confirmation that the buyer sent, and on nothing else. */
  settle_action: tool(({ settle }, _: null) => present(settle, "a confirmation")()),

  read_dismissal: tool(async ({ app, actor, actions, input: { body } }, _: null): Promise<ActionVerdict> => {
    const id = body.input && "dismiss" in body.input ? body.input.dismiss.actionId : "";
    return verdictOnDismissing(
      actions.find((action) => action.id === id) ?? (await findAction(app, actor.conversationId, id)),
    );
  }),

  /** Which of these must end now, and which will have ended once they do. */
  check_actions: tool(async (view, { actionIds }: { actionIds: string[] }) => {
    const endings: Ended[] = [];
    const lapses: Lapse[] = [];
    for (const action of view.actions.filter(({ id }) => actionIds.includes(id))) {
      const ending = isOpenAction(action) ? await endingOf(view, action) : null;
      if (ending) endings.push({ actionId: action.id, ...ending });
      const { status } = ending ? ended(action, ending, view.app.now()) : action;
      if (status !== "pending" && status !== "executing")
        lapses.push({ actionId: action.id, kind: action.kind, status });
    }
    return { endings, lapses };
  }),

  /** Null, unless this write has been refused and the turn is being decided again. */
  read_refusal: tool(async ({ refusals }, { type }: { type: string }) => refusals.get(type) ?? null),
};

export const ENGINE_WRITES = {
  propose_action: writeKind<{ actionId: string }>({
    status: "planned",
    stage(view, { actionId }) {
      const { replaced, action } = present(view.prepared.get(actionId), "the prepared action");
      putActions(view, replaced, action);
    },
  }),

  end_submitted_action: writeKind<{ actionId: string; event: "shown" | "refused"; why: string }>({
    apply: (tx, { actionId, event, why }, { actor }) => endSubmitted(tx, actor.conversationId, actionId, event, why),
  }),

  /** Not consenting needs no digest. An action that has ended already stays as it is. */
  end_action: writeKind<Ended>({
    stage(view, { actionId, ...ending }) {
      const action = view.actions.find((each) => each.id === actionId && isOpenAction(each));
      putActions(view, action && ended(action, ending, view.app.now()));
    },
  }),
};
