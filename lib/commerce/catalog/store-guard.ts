import { type Refusal, refuse } from "@/lib/core/result";
import { storeSetting } from "@/lib/core/settings/store";
import { STORE_NAMES } from "@/lib/core/vocabulary/stores";
import type { Ctx } from "@/lib/platform/context";
import { readFreshSetting } from "@/lib/platform/settings/read";

type Standing = { title: string; mirrored: boolean; published: boolean };

/** `after` is null for a deletion. */
type Edit = { before: Standing | null; after: Standing | null };

export type StoreRefusal = Refusal<"product_mirrored" | "store_connected">;

/** While a store is connected, only the mirror writes its products, and no other product is put on sale. */
export async function refuseUnderStore(ctx: Ctx, edits: readonly Edit[]): Promise<StoreRefusal | null> {
  const { connection } = await readFreshSetting(ctx, storeSetting);
  if (!connection) return null;
  const platform = STORE_NAMES[connection.kind];
  const mirrored = edits.find(({ before }) => before?.mirrored)?.before;
  if (mirrored)
    return refuse("conflict", "product_mirrored", `“${mirrored.title}” comes from ${platform}. Change it there.`);
  return edits.some(({ after }) => after?.published)
    ? refuse(
        "conflict",
        "store_connected",
        `While ${platform} is connected, only its products are on sale. Add the product there, or disconnect the store.`,
      )
    : null;
}
