import { setPasswordContract } from "@/lib/core/contracts/staff";
import { setPasswordByLink } from "@/lib/identity/staff/password-links";
import { publicRoute } from "@/lib/server/http/route";

export const POST = publicRoute(setPasswordContract, ({ app, body }) =>
  setPasswordByLink(app, body.token, body.password),
);
