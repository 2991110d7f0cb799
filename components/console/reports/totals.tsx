"use client";

import type { ReactNode } from "react";
import { formatMoney } from "@/lib/core/money";
import { countOf } from "@/lib/core/text";
import { MEASURES, type Measure } from "@/lib/core/vocabulary/measures";
import { formatCount, NO_FIGURE } from "./figures";
import { RowsDrawer } from "./rows-drawer";
import { useOpenRows, useReport } from "./use-report";

const PERIOD = { days: 30 };
const GROUPS_SHOWN = 4;

/** Carts lead with their value, and the others with how many there are. */
function Total({ measure }: { measure: Measure }): ReactNode {
  const { data, error } = useReport(measure, PERIOD);
  const [, open] = useOpenRows();
  const { label, about } = MEASURES[measure];
  const money = (amountMinor: number): string => formatMoney(amountMinor, data?.currency ?? "USD");
  const loaded =
    data &&
    (measure === "open_carts"
      ? [money(data.total), `in ${countOf(data.count, "cart")}`]
      : [formatCount(data.count), `worth ${money(data.total)}`]);
  const [lead, aside] = loaded ?? [NO_FIGURE, error ? "This did not load" : ""];
  const groups = data?.groups ?? [];
  return (
    <section aria-label={label} className="min-w-0 rounded-lg border bg-surface p-2 shadow-control">
      <button
        type="button"
        title={about}
        onClick={() => open({ measure })}
        className="block w-full rounded-md px-2 py-1 text-left hover:bg-sunken"
      >
        <span className="flex justify-between gap-2 text-muted">
          {label} <span className="text-faint text-xs">Last {PERIOD.days} days</span>
        </span>
        <span className="font-semibold text-2xl tabular-nums tracking-tight">{lead}</span>{" "}
        {data?.count !== 0 && <span className="ml-1 text-faint tabular-nums">{aside}</span>}
      </button>
      <ul>
        {groups.slice(0, GROUPS_SHOWN).map(({ group, label: name, count, total }) => (
          <li key={group}>
            <button
              type="button"
              onClick={() => open({ measure, group })}
              className="flex h-6 w-full items-center gap-3 rounded-md px-2 text-left text-xs tabular-nums hover:bg-sunken"
            >
              <span className="min-w-0 flex-1 truncate">{name}</span>
              <span className="font-medium">{formatCount(count)}</span>
              <span className="min-w-16 text-right text-faint">{money(total)}</span>
            </button>
          </li>
        ))}
      </ul>
      {groups.length > GROUPS_SHOWN && <p className="px-2 text-faint text-xs">The total opens the rest.</p>}
    </section>
  );
}

/** What is at stake across the shop, whatever the list below is filtered by. */
export function Totals(): ReactNode {
  return (
    <div className="grid gap-3 border-b p-4 md:px-5 lg:grid-cols-3">
      <Total measure="open_carts" />
      <Total measure="stuck_checkouts" />
      <Total measure="lapses" />
      <RowsDrawer period={PERIOD} />
    </div>
  );
}
