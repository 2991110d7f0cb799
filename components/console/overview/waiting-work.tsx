"use client";

import type { ReactNode } from "react";
import { countStages } from "@/components/console/refunds/stages";
import { NO_FIGURE } from "@/components/console/reports/figures";
import { Stat } from "@/components/ui/card";
import { useApi } from "@/lib/client/api/hooks";
import { countCasesContract } from "@/lib/core/contracts/cases";
import { countOrdersContract } from "@/lib/core/contracts/orders";

export function WaitingWork(): ReactNode {
  const cases = useApi(countCasesContract, {}).data?.views;
  const counts = useApi(countOrdersContract, {}).data;
  const orders = counts?.orders;
  const returns = counts && countStages(counts);
  const figures = [
    {
      label: "Open cases",
      count: cases?.open,
      hint: cases && `${cases.mine} yours, ${cases.unassigned} unassigned`,
      href: "/console/inbox?view=open",
    },
    { label: "On hold", count: cases?.held, hint: "Need an administrator", href: "/console/inbox?view=held" },
    {
      label: "Orders to ship",
      count: orders?.to_ship,
      hint: orders && `${orders.to_accept} to accept, ${orders.awaiting_payment} unpaid`,
      href: "/console/orders?view=to_ship",
    },
    {
      label: "Returns to decide",
      count: returns?.to_decide,
      hint: returns && `${returns.in_progress} in progress`,
      href: "/console/refunds",
    },
  ];
  return (
    <div className="grid grid-cols-2 gap-3 lg:grid-cols-4 lg:gap-4">
      {figures.map(({ count, ...figure }) => (
        <Stat key={figure.label} value={count ?? NO_FIGURE} {...figure} />
      ))}
    </div>
  );
}
