"use client";

import {
  keepPreviousData,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryResult,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import type { Contract, ResponseOf } from "@/lib/core/contracts/contract";
import { ApiError, type ApiInput, callApi } from "./call";

type QueryOptions = {
  enabled?: boolean;
  refetchIntervalMs?: number;
  /** Keep showing the last answer while one for new input loads, as a filtered list should. */
  keepPrevious?: boolean;
};

function shared(contract: Contract, { enabled, refetchIntervalMs }: QueryOptions) {
  return {
    enabled,
    refetchInterval: refetchIntervalMs,
    meta: { topics: contract.topics ?? [] },
    retry: (failures: number, error: Error): boolean =>
      failures < 2 && !(error instanceof ApiError && error.problem.status < 500),
  };
}

/** Reads a route, and reads it again whenever one of its contract's topics is published. */
export function useApi<C extends Contract>(
  contract: C,
  input: ApiInput<C>,
  options: QueryOptions = {},
): UseQueryResult<ResponseOf<C>> {
  return useQuery({
    ...shared(contract, options),
    queryKey: [contract.path, input],
    queryFn: ({ signal }): Promise<ResponseOf<C>> => callApi(contract, { ...input, signal }),
    placeholderData: options.keepPrevious ? keepPreviousData : undefined,
  });
}

type ItemOf<C extends Contract> = ResponseOf<C> extends { items: (infer Item)[] } ? Item : never;
type ListPage<C extends Contract> = { items: ItemOf<C>[]; next: string | number | null };

/** The same for a list: `data` is the items of every page loaded so far. */
export function useApiList<C extends Contract>(
  contract: C,
  input: ApiInput<C>,
  options: QueryOptions = {},
): UseInfiniteQueryResult<ItemOf<C>[]> {
  const { query } = input as { query?: object };
  return useInfiniteQuery({
    ...shared(contract, options),
    queryKey: [contract.path, input, "list"],
    initialPageParam: null as ListPage<C>["next"],
    queryFn: ({ signal, pageParam }) =>
      callApi(contract, { ...input, signal, query: { ...query, cursor: pageParam } } as ApiInput<C>) as Promise<
        ListPage<C>
      >,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    placeholderData: options.keepPrevious === false ? undefined : keepPreviousData,
  });
}

/** Writes, then refetches what is on screen, so the page is right even without the live feed. */
export function useApiMutation<C extends Contract>(contract: C): UseMutationResult<ResponseOf<C>, Error, ApiInput<C>> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (input: ApiInput<C>) => callApi(contract, input),
    // Fail at once when offline: a queued write could move money long after it was asked for.
    networkMode: "always",
    onSettled: () => void client.invalidateQueries(),
  });
}
