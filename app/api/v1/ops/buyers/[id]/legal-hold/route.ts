import { liftLegalHoldContract, placeLegalHoldContract } from "@/lib/core/contracts/privacy";
import { liftLegalHold, placeLegalHold } from "@/lib/operations/privacy/legal-hold";
import { transact } from "@/lib/platform/db/transact";
import { staffRoute } from "@/lib/server/http/route";

export const PUT = staffRoute(placeLegalHoldContract, ({ app, staff, params, body }) =>
  transact(app, (tx) => placeLegalHold(tx, staff, params.id, body.reason)),
);

export const DELETE = staffRoute(liftLegalHoldContract, ({ app, staff, params }) =>
  transact(app, (tx) => liftLegalHold(tx, staff, params.id)),
);
