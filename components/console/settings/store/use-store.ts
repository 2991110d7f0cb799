"use client";

import { useApi } from "@/lib/client/api/hooks";
import { readStoreContract, type StoreView } from "@/lib/core/contracts/store";
import { STORE_NAMES, type StoreKind } from "@/lib/core/vocabulary/stores";

export type ConnectedStore = StoreView & { kind: StoreKind; url: string; platform: string };

export function asConnected(view: StoreView): ConnectedStore | null {
  const { kind, url } = view;
  return kind && url ? { ...view, kind, url, platform: STORE_NAMES[kind] } : null;
}

/** Null where no store is connected, and undefined until that is known. */
export function useStore(): ConnectedStore | null | undefined {
  const { data } = useApi(readStoreContract, {});
  return data && asConnected(data);
}
