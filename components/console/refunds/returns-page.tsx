"use client";

import { Undo2 } from "lucide-react";
import { useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { LoadMore } from "@/components/ui/data-table";
import { FilterBar } from "@/components/ui/filter-bar";
import { Page } from "@/components/ui/page";
import { QueryState } from "@/components/ui/query-state";
import { Segmented } from "@/components/ui/tabs";
import { choiceParam } from "@/components/ui/url-params";
import { useApi } from "@/lib/client/api/hooks";
import { countOrdersContract } from "@/lib/core/contracts/orders";
import { ExchangeRow } from "./exchange-row";
import { RefundRow } from "./refund-row";
import { countStages, STAGE_NAMES, STAGES } from "./stages";
import { useReturns } from "./use-returns";

const FILTERS = { stage: choiceParam(STAGE_NAMES, "to_decide") };

export function ReturnsPage(): ReactNode {
  const [{ stage }, setFilters] = useQueryStates(FILTERS);
  const returns = useReturns(STAGES[stage]);
  const counted = useApi(countOrdersContract, {}).data;
  const counts = counted && countStages(counted);
  const views = STAGE_NAMES.map((value) => ({ value, label: STAGES[value].label, count: counts?.[value] }));
  const toolbar = (
    <FilterBar>
      <Segmented label="Stage" value={stage} options={views} onChange={(next) => setFilters({ stage: next })} />
    </FilterBar>
  );
  return (
    <Page
      title="Returns"
      description="Refunds and exchanges. A buyer is told “refunded” only once the money has gone back."
      layout="flush"
      toolbar={toolbar}
    >
      <QueryState query={returns} empty={{ icon: Undo2, ...STAGES[stage].empty }}>
        {(rows) => (
          <>
            <ul aria-label="Returns" className="divide-y border-b md:*:px-5">
              {rows.map((row) =>
                "cause" in row ? (
                  <RefundRow key={row.id} refund={row} inQueue />
                ) : (
                  <ExchangeRow key={row.id} exchange={row} inQueue />
                ),
              )}
            </ul>
            <LoadMore more={returns} />
          </>
        )}
      </QueryState>
    </Page>
  );
}
