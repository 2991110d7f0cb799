import { DONE } from "@/lib/core/contracts/contract";
import { skipDoubtContract } from "@/lib/core/contracts/teaching";
import { ok } from "@/lib/core/result";
import { transact } from "@/lib/platform/db/transact";
import { staffRoute } from "@/lib/server/http/route";
import { markReviewed } from "@/lib/understanding/teaching/unclear-messages";

export const POST = staffRoute(skipDoubtContract, async ({ app, body }) => {
  const settled = await transact(app, (tx) => markReviewed(tx, body));
  return settled.ok ? ok(DONE) : settled;
});
