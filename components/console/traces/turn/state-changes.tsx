import type { ReactNode } from "react";
import { ChangeList } from "@/components/console/traces/change-list";
import { Redacted } from "@/components/console/traces/redacted";
import { Notice } from "@/components/ui/notice";
import type { Reasoning, TraceGoal, TraceTurn } from "@/lib/core/contracts/traces";
import { diffJson, type JsonChange } from "@/lib/core/json-diff";
import { inWords } from "@/lib/core/text";
import { Nothing, Section } from "./section";

/** When a thing was shown, and goals' ids, change on most turns and explain none. The State tab has them. */
const BOOKKEEPING = /^activeGoals|\.(?:at|session|askedAt)$/;

/** A value that is replaced whole reads better whole than leaf by leaf. */
const REPLACED_WHOLE = ["search", "selected", "question"];

function stateChanges({ previousState, nextState }: TraceTurn): JsonChange[] {
  return Object.entries(nextState ?? {}).flatMap(([path, after]) => {
    const before = previousState?.[path];
    const changes = diffJson(before, after, path).filter((change) => !BOOKKEEPING.test(change.path));
    return REPLACED_WHOLE.includes(path) && changes.length > 2 ? [{ path, before, after }] : changes;
  });
}

function standing({ status, checkpoint, blockers }: TraceGoal): string {
  const blocked = blockers.map(({ code, detail }) => `\n${inWords(code)}: ${detail}`).join("");
  return `${inWords(status)}, at ${inWords(checkpoint.step).toLowerCase()}${blocked}`;
}

function goalChanges({ goalsBefore, changedGoals }: Reasoning): JsonChange[] {
  return changedGoals.flatMap((goal, index) => {
    const found = goalsBefore.find(({ id }) => id === goal.id);
    const twin = changedGoals.findIndex(({ kind }) => kind === goal.kind) < index;
    return diffJson(found && standing(found), standing(goal), `${goal.kind} goal${twin ? ` (${goal.label})` : ""}`);
  });
}

export function StateChanges({ turn, reasoning }: { turn: TraceTurn; reasoning: Reasoning }): ReactNode {
  const changes = [...goalChanges(reasoning), ...stateChanges(turn)];
  return (
    <Section title="What changed">
      {changes.length > 0 ? (
        <ChangeList changes={changes} />
      ) : (
        <Nothing>The state and the goals stayed as they were.</Nothing>
      )}
      {reasoning.rejectedPatches.map(({ op, path, reason, detail }) => (
        <Notice key={op + path} tone="warning" title={`Rejected: ${op} ${path}`}>
          {inWords(reason)}. <Redacted>{detail}</Redacted>
        </Notice>
      ))}
    </Section>
  );
}
