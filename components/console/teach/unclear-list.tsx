"use client";

import { CircleCheck } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { LoadMore } from "@/components/ui/data-table";
import { QueryState } from "@/components/ui/query-state";
import { RelativeTime } from "@/components/ui/relative-time";
import { toast } from "@/components/ui/toast";
import { useApiList, useApiMutation } from "@/lib/client/api/hooks";
import { listDoubtsContract, skipDoubtContract } from "@/lib/core/contracts/teaching";
import { inWords, listOf } from "@/lib/core/text";
import type { UnclearMessage } from "@/lib/core/vocabulary/teaching";
import { type Correcting, Corrections } from "./corrections";

const REFETCH_MS = 15_000;

const NOTHING_LEFT = {
  icon: CircleCheck,
  title: "Nothing to review",
  description:
    "Messages appear here when the assistant has to ask what was meant, or when the two interpreters disagree.",
};

function reasonOf({ disagreement, guesses }: UnclearMessage): string {
  if (!disagreement)
    return `Unclear: perhaps ${listOf(
      guesses.map(({ name }) => inWords(name).toLowerCase()),
      "or",
    )}`;
  const read = (by: "local" | "model"): string =>
    inWords(disagreement[by]).toLowerCase() + (disagreement.live === by ? " (used)" : "");
  return `Disagreement: the parser read ${read("local")}, the model ${read("model")}`;
}

function UnclearRow({ unclear, ...correcting }: { unclear: UnclearMessage } & Correcting): ReactNode {
  const skip = useApiMutation(skipDoubtContract);
  const { conversationId, position, session, text } = unclear;
  const from = { conversationId, position };
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-64">
        <p className="wrap-anywhere font-medium">{text}</p>
        <p className="mt-0.5 text-muted text-xs">
          {reasonOf(unclear)} · <RelativeTime at={unclear.at} /> ·{" "}
          <Link className="link" href={`/console/traces/${conversationId}?session=${session}&turn=${position}`}>
            Trace
          </Link>
        </p>
      </div>
      <div className="flex flex-wrap gap-1.5">
        <Corrections text={text} from={from} teachLabel="Teach" {...correcting} />
        <Button
          size="sm"
          variant="ghost"
          busy={skip.isPending}
          onClick={() => skip.mutate({ body: from }, { onError: toast.error })}
        >
          Skip
        </Button>
      </div>
    </li>
  );
}

export function UnclearList(correcting: Correcting): ReactNode {
  const unclearMessages = useApiList(listDoubtsContract, {}, { refetchIntervalMs: REFETCH_MS });
  return (
    <QueryState query={unclearMessages} empty={NOTHING_LEFT}>
      {(rows) => (
        <>
          <ul aria-label="Messages to review" className="divide-y">
            {rows.map((unclear) => (
              <UnclearRow key={`${unclear.conversationId} ${unclear.position}`} unclear={unclear} {...correcting} />
            ))}
          </ul>
          <LoadMore more={unclearMessages} />
        </>
      )}
    </QueryState>
  );
}
