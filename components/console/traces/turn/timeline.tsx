import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { WorkStatus } from "@/components/console/traces/badges";
import { Value } from "@/components/console/traces/value";
import { formatDuration } from "@/components/ui/relative-time";
import type { Reasoning, TraceTurn } from "@/lib/core/contracts/traces";
import { countOf, inWords } from "@/lib/core/text";
import { Section } from "./section";

const ROW = "flex min-h-8 items-center gap-2 px-3";

function Bar({ from, ms, of, className }: { from: number; ms: number; of: number; className: string }): ReactNode {
  const share = (part: number): string => `${(100 * part) / Math.max(of, 1)}%`;
  return (
    <>
      <span aria-hidden className="ml-auto h-2 w-1/3 shrink-0 max-sm:w-12">
        <span
          className={`block h-full min-w-0.5 rounded-xs ${className}`}
          style={{ marginLeft: share(from), width: share(ms) }}
        />
      </span>
      <span className="w-13 shrink-0 text-right text-muted text-xs tabular-nums">{formatDuration(ms)}</span>
    </>
  );
}

/** A run's length is recorded and its start is not, so the runs are drawn end to end. */
export function Timeline({
  turn: { toolRuns },
  reasoning: { timings },
}: {
  turn: TraceTurn;
  reasoning: Reasoning;
}): ReactNode {
  const { waitedMs, understandMs, decideMs } = timings;
  const total = waitedMs + understandMs + decideMs;
  const stages = [
    { name: "Waited", from: 0, ms: waitedMs, className: "bg-chart-5" },
    { name: "Understood", from: waitedMs, ms: understandMs, className: "bg-chart-2" },
    { name: "Decided", from: waitedMs + understandMs, ms: decideMs, className: "bg-chart-1" },
  ];
  const startOf = (index: number): number =>
    toolRuns.slice(0, index).reduce((sum, { ms }) => sum + ms, total - decideMs);
  return (
    <Section title="Tools and time" aside={`${countOf(toolRuns.length, "tool run")}, ${formatDuration(total)} in all`}>
      <div className="divide-y overflow-clip rounded-lg border">
        {stages.map(({ name, ...bar }) => (
          <div key={name} className={`${ROW} text-muted`}>
            {name}
            <Bar {...bar} of={total} />
          </div>
        ))}
        {toolRuns.map(({ id, tool, status, input, output, ms }, index) => (
          <details key={id} open={status === "blocked"} className="group">
            <summary className={`${ROW} -outline-offset-2 hover:bg-sunken/70`}>
              <ChevronRight aria-hidden className="size-3.5 shrink-0 text-faint group-open:rotate-90" />
              <span className="truncate font-medium">{inWords(tool)}</span>
              <span className="text-faint text-xs tabular-nums">{id}</span>
              {status !== "completed" && <WorkStatus status={status} />}
              <Bar from={startOf(index)} ms={ms} of={total} className="bg-chart-3" />
            </summary>
            <div className="border-t bg-sunken/40 p-3">
              <Value value={{ input, result: output ?? "none" }} />
            </div>
          </details>
        ))}
      </div>
    </Section>
  );
}
