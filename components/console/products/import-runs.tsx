"use client";

import type { ReactNode } from "react";
import { ProgressBar } from "@/components/ui/progress-bar";
import { RelativeTime } from "@/components/ui/relative-time";
import { useApi } from "@/lib/client/api/hooks";
import { type ImportRun, listImportsContract } from "@/lib/core/contracts/catalog";
import { countOf } from "@/lib/core/text";

const POLL_MS = 500;

const STEPS: Record<ImportRun["status"], string> = {
  reading: "Reading the file",
  comparing: "Comparing with your products",
  writing: "Saving",
  done: "Imported",
  failed: "Failed",
};

function useRuns(refetchIntervalMs?: number): ImportRun[] {
  return useApi(listImportsContract, { query: { limit: 5 } }, { refetchIntervalMs }).data?.items ?? [];
}

export function ImportProgress({ fileName }: { fileName: string }): ReactNode {
  const run = useRuns(POLL_MS).find((each) => each.fileName === fileName && !each.outcome);
  const percent = run?.percent ?? 0;
  return (
    <div className="flex flex-col gap-2">
      <p className="flex justify-between font-medium">
        {run ? STEPS[run.status] : "Sending the file"} <span className="text-muted tabular-nums">{percent}%</span>
      </p>
      <ProgressBar label="Import" percent={percent} />
      <p className="text-faint text-xs">Buyers see all of the changes at once, when it has finished.</p>
    </div>
  );
}

function outcomeOf({ status, outcome }: ImportRun): string {
  if (!outcome) return `${STEPS[status]}…`;
  return "reason" in outcome ? `Failed: ${outcome.reason}` : countOf(outcome.products, "product");
}

export function EarlierImports(): ReactNode {
  const runs = useRuns();
  if (runs.length === 0) return null;
  return (
    <section>
      <h3 className="font-medium text-faint text-xs">Earlier imports</h3>
      <ul className="mt-1 divide-y">
        {runs.map((run) => (
          <li key={run.id} className="flex items-baseline gap-3 py-1.5">
            <span className="max-w-48 shrink-0 truncate">{run.fileName ?? "Through the API"}</span>
            <span className="min-w-0 flex-1 text-muted">{outcomeOf(run)}</span>
            <RelativeTime at={run.createdAt} className="text-faint" />
          </li>
        ))}
      </ul>
    </section>
  );
}
