import { DONE } from "@/lib/core/contracts/contract";
import { sendReopenCodeContract } from "@/lib/core/contracts/reopen";
import { ok } from "@/lib/core/result";
import { visitorRoute } from "@/lib/server/http/route";
import { sendReopenCode } from "@/lib/support/reopen";

export const POST = visitorRoute(sendReopenCodeContract, async ({ app, body }) => {
  const result = await sendReopenCode(app, body.link);
  return result.ok ? ok(DONE) : result;
});
