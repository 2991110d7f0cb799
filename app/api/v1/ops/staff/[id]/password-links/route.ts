import { sendPasswordLinkContract } from "@/lib/core/contracts/staff";
import { sendPasswordLink } from "@/lib/identity/staff/password-links";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(sendPasswordLinkContract, ({ app, staff, params }) =>
  sendPasswordLink(app, staff, params.id),
);
