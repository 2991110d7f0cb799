import { checkPasswordLinkContract } from "@/lib/core/contracts/staff";
import { ok } from "@/lib/core/result";
import { checkPasswordLink } from "@/lib/identity/staff/password-links";
import { publicRoute } from "@/lib/server/http/route";

export const POST = publicRoute(checkPasswordLinkContract, async ({ app, body }) => {
  const linked = await checkPasswordLink(app, body.token);
  return linked.ok ? ok({ name: linked.value.name, email: linked.value.email }) : linked;
});
