import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import type { Reasoning, TraceTurn } from "@/lib/core/contracts/traces";
import { listOf } from "@/lib/core/text";
import { FAILURES } from "@/lib/core/vocabulary/failures";
import { whyModelFailed } from "@/lib/core/vocabulary/model";

type TroubleProps = { turn: TraceTurn; reasoning: Reasoning; following?: TraceTurn };

/** What the turn did about its failure, read from its own record. */
function recoveryOf({ turn: { replies, toolRuns }, following }: TroubleProps): string {
  const shown = new Set(replies.flatMap(({ surfaces }) => surfaces.map(({ kind }) => kind)));
  const steps = [
    replies.length > 0 ? "told the buyer" : "said nothing",
    shown.has("confirmation") && "offered a fresh summary",
    shown.has("form") && "showed the form",
    shown.has("products") && "showed other products",
    shown.has("choices") && "offered buttons",
    toolRuns.some(({ tool }) => tool === "open_case") && "opened a case",
  ].filter((step) => step !== false);
  const next =
    following?.record === "decided"
      ? following.failure
        ? " The next turn failed too."
        : " The next turn went through."
      : "";
  return `The assistant ${listOf(steps)}.${next}`;
}

export function Trouble(props: TroubleProps): ReactNode {
  const { failure } = props.turn;
  const { attempts, interpreter } = props.reasoning;
  return (
    <>
      {failure && (
        <Notice tone="warning" title={FAILURES[failure].label}>
          {recoveryOf(props)}
        </Notice>
      )}
      {attempts > 1 && (
        <Notice>This was attempt {attempts}. The earlier ones failed or were cut off, and wrote nothing.</Notice>
      )}
      {interpreter?.fallback && (
        <Notice>
          The language model’s answer was not used ({whyModelFailed(interpreter.fallback)}), so the local interpreter
          read the message.
        </Notice>
      )}
    </>
  );
}
