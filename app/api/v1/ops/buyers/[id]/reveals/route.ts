import { revealNameContract } from "@/lib/core/contracts/traces";
import { revealName } from "@/lib/operations/privacy/reveal-name";
import { transact } from "@/lib/platform/db/transact";
import { staffRoute } from "@/lib/server/http/route";

export const POST = staffRoute(revealNameContract, ({ app, staff, params, body }) =>
  transact(app, (tx) => revealName(tx, staff, params.id, body.reason)),
);
