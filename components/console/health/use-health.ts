"use client";

import type { UseQueryResult } from "@tanstack/react-query";
import { useApi } from "@/lib/client/api/hooks";
import type { ResponseOf } from "@/lib/core/contracts/contract";
import { readHealthContract } from "@/lib/core/contracts/health";

/** A backlog grows older without any change being announced. */
const REFRESH_MS = 10_000;

export function useHealth(): UseQueryResult<ResponseOf<typeof readHealthContract>> {
  return useApi(readHealthContract, {}, { refetchIntervalMs: REFRESH_MS });
}
