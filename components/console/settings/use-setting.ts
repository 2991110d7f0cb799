"use client";

import type { UseQueryResult } from "@tanstack/react-query";
import { useApi } from "@/lib/client/api/hooks";
import { readSettingContract } from "@/lib/core/contracts/settings";
import type { Setting, ValueOf } from "@/lib/core/settings/setting";

/** One contract serves every group of settings, and the server has already parsed the value with this schema. */
export function useSetting<S extends Setting>(setting: S): UseQueryResult<ValueOf<S>> {
  return useApi(readSettingContract, { params: { key: setting.key } }) as UseQueryResult<ValueOf<S>>;
}
