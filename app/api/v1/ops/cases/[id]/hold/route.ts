import { placeHoldContract } from "@/lib/core/contracts/cases";
import { caseAfter } from "@/lib/operations/views/case-list";
import { staffRoute } from "@/lib/server/http/route";
import { placeHold } from "@/lib/support/holds";

export const POST = staffRoute(placeHoldContract, ({ app, staff, body, params: { id } }) =>
  caseAfter(app, id, placeHold(app, id, staff, body.hold, body.reason)),
);
