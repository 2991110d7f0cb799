"use client";

import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type { More } from "@/components/ui/data-table";
import { useApiList } from "@/lib/client/api/hooks";
import { type ExchangeItem, listExchangesContract } from "@/lib/core/contracts/after-sale";
import { listRefundsContract, type RefundItem } from "@/lib/core/contracts/refunds";
import type { RefundStatus } from "@/lib/core/vocabulary/orders";
import type { ExchangeStatus } from "@/lib/core/vocabulary/returns";
import { mergePages } from "./merge-pages";
import type { Stage } from "./stages";

type Return = RefundItem | ExchangeItem;
type Returns = More & { data: Return[] | undefined; error: Error | null; isPaused: boolean; refetch: () => unknown };

function useRefunds(status: RefundStatus | undefined): UseInfiniteQueryResult<RefundItem[]> | undefined {
  const list = useApiList(listRefundsContract, { query: { status } }, { enabled: !!status, keepPrevious: false });
  return status && list;
}

function useExchanges(status: ExchangeStatus | undefined): UseInfiniteQueryResult<ExchangeItem[]> | undefined {
  const list = useApiList(listExchangesContract, { query: { status } }, { enabled: !!status, keepPrevious: false });
  return status && list;
}

/** A stage's refunds and exchanges as one list. The server lists one status at a time. */
export function useReturns({ refunds, exchanges, waits }: Stage): Returns {
  const lists = [
    useRefunds(refunds[0]),
    useRefunds(refunds[1]),
    useRefunds(refunds[2]),
    useExchanges(exchanges[0]),
    useExchanges(exchanges[1]),
  ].filter((list) => list !== undefined);
  const loaded = lists.flatMap(({ data, hasNextPage }) => (data ? { rows: data, hasMore: hasNextPage } : []));
  // The lists answer at different times, so one that has just moved on can be in two of them.
  const latest = (rows: Return[]): Return[] => [...new Map(rows.map((row) => [row.id, row])).values()];
  return {
    data: loaded.length === lists.length ? latest(mergePages<Return>(loaded, waits)) : undefined,
    error: lists.find(({ error }) => error)?.error ?? null,
    isPaused: lists.some(({ isPaused }) => isPaused),
    refetch: () => Promise.all(lists.map((list) => list.refetch())),
    hasNextPage: lists.some(({ hasNextPage }) => hasNextPage),
    isFetchingNextPage: lists.some(({ isFetchingNextPage }) => isFetchingNextPage),
    fetchNextPage: () => Promise.all(lists.map((list) => list.hasNextPage && list.fetchNextPage())),
  };
}
