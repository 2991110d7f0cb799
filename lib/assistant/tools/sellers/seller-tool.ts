import { type Tool, type ToolCtx, tool } from "@/lib/assistant/tools/tool";
import { readSignedInSeller, type Seller } from "@/lib/commerce/sellers/queries/access";

/**
 * A tool that acts for the signed-in seller, who comes from the session and never from its input. Its flow has
 * checked the sign-in. If that has ended since, the turn is rolled back, and its next attempt asks for a new one.
 */
export function sellerTool<Input, Output>(
  run: (ctx: ToolCtx & { seller: Seller }, input: Input) => Promise<Output>,
): Tool<Input, Output> {
  return tool(async (ctx, input: Input) => {
    const seller = await readSignedInSeller(ctx.tx, ctx.actor);
    if (!seller.ok) throw new Error("A seller's sign-in ended during the turn");
    return run({ ...ctx, seller: seller.value }, input);
  });
}
