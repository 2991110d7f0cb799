import { ok, type Result } from "@/lib/core/result";
import type { StoreChange } from "@/lib/core/vocabulary/store-changes";
import type { Progress, RemoteOrder } from "@/lib/stores/connected/remote";

export type ChangeOf<Type extends StoreChange["type"]> = Extract<StoreChange, { type: Type }>;

/** Makes one type of change, as `Remote.change` and `Remote.lookUp` describe. */
export type Writer<Change extends StoreChange> = {
  change(order: RemoteOrder, change: Change, key: string): Promise<Result<null>>;
  lookUp(order: RemoteOrder, change: Change, key: string): Promise<Progress>;
};

export function written(result: Result<unknown>): Result<null> {
  return result.ok ? ok(null) : result;
}
