import type { ReactNode } from "react";
import { Redacted } from "@/components/console/traces/redacted";
import { formatCount, formatShare } from "./figures";
import type { ChartProps } from "./report-card";

const SHOWN = 8;

/** A funnel's steps are shares of its first. Any other group is a share of the whole. */
export function GroupBars({ measure, report: { groups, count }, open }: ChartProps): ReactNode {
  const largest = Math.max(...groups.map((group) => group.count));
  const shown = groups.slice(0, SHOWN);
  return (
    <ul className="flex flex-col gap-1">
      {shown.map((each) => (
        <li key={each.group}>
          <button
            type="button"
            onClick={() => open({ measure, group: each.group })}
            className="group flex h-7 w-full items-center gap-3 rounded-md text-left"
          >
            <span className="relative flex h-full min-w-0 flex-1 items-center rounded-md px-2 group-hover:bg-sunken">
              <span
                aria-hidden
                className="absolute inset-y-0 left-0 rounded-md bg-chart-1/15"
                style={{ width: formatShare(each.count, largest) }}
              />
              <span className="relative truncate">
                <Redacted>{each.label}</Redacted>
              </span>
            </span>
            <span className="min-w-6 text-right font-medium tabular-nums">{formatCount(each.count)}</span>
            <span className="w-9 text-right text-faint text-xs tabular-nums">
              {formatShare(each.count, measure === "funnel" ? largest : count)}
            </span>
          </button>
        </li>
      ))}
      {groups.length > SHOWN && (
        <li className="px-2 pt-1 text-faint text-xs">The {SHOWN} most frequent. The rows have them all.</li>
      )}
    </ul>
  );
}
