import type { ShopView } from "@/lib/actions/kind";
import { readSignedInSeller, type Seller } from "@/lib/commerce/sellers/queries/access";
import { ok, type Result } from "@/lib/core/result";
import type { Actor } from "@/lib/core/vocabulary/actor";
import type { BusinessField } from "@/lib/core/vocabulary/sellers";
import { type Tool, tool, type View, type WriteKind } from "@/lib/engine/tool";
import type { Tx } from "@/lib/platform/context";

export type Answer = { field: BusinessField; businessDetail: string };

/** With the answers that this turn has given. */
export async function readStagedSeller({ app, actor, staged }: ShopView): Promise<Result<Seller, "signed_out">> {
  const seller = await readSignedInSeller(app, actor);
  const given = staged<Answer>("save_business_detail").map(({ field, businessDetail }) => [field, businessDetail]);
  return seller.ok
    ? ok({ ...seller.value, answers: { ...seller.value.answers, ...Object.fromEntries(given) } })
    : seller;
}

/**
 * A tool that acts for the signed-in seller, who comes from the session and never from its input. Its flow has
 * checked the sign-in. If that has ended since, the attempt fails, and the next one asks for a new sign-in.
 */
export function sellerTool<Input, Output>(
  run: (view: View & { seller: Seller }, input: Input) => Promise<Output>,
): Tool<Input, Output> {
  return tool(async (view, input: Input) => {
    const seller = await readStagedSeller(view);
    if (!seller.ok) throw new Error("A seller's sign-in ended during the turn");
    return run({ ...view, seller: seller.value }, input);
  });
}

/** The same for a write, which checks the sign-in again as it commits. */
export function sellerWrite<Data>(
  apply: (tx: Tx, data: Data, by: Actor & { sellerId: string }) => Promise<unknown>,
): WriteKind<Data> {
  return {
    async apply(tx, data, { actor }) {
      const seller = await readSignedInSeller(tx, actor);
      return seller.ok ? apply(tx, data, { ...actor, sellerId: seller.value.id }) : seller;
    },
  };
}
